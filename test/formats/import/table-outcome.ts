import { ImportError, type ParsedFile } from '../../../server/src/formats/import/reader';

/** The block, the edges with their attributes, and the isolated nodes, on one line. */
export function summary({ graphs: [{ kind, nodes, edges }] }: ParsedFile): string {
  const lines = edges.map(
    ({ from, kind, to, attributes }) =>
      `${from} ${kind} ${to}${attributes ? ` ${JSON.stringify(attributes)}` : ''}`,
  );
  const alone = nodes.filter(({ name }) => !edges.some(({ from, to }) => from === name || to === name));
  return `${kind}: ${[...lines.sort(), ...alone.map(({ name }) => name)].join('; ')}`;
}

export function refusal(read: () => ParsedFile): string {
  try {
    return `read as ${summary(read())}`;
  } catch (error) {
    if (error instanceof ImportError) return `${error.line}: ${error.message}`;
    throw error;
  }
}
