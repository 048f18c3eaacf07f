import { convert } from '../../../server/src/formats/import/convert';
import { READERS } from '../../../server/src/formats/import/readers';
import { unwrapped } from '../../../server/src/formats/import/unwrap';

/** The format that the text alone shows, the edges of each graph, and the warnings. */
export function detected(text: string) {
  const result = convert(text, {});
  if (result.kind !== 'converted') throw new Error(result.kind === 'refused' ? result.reason : result.kind);
  const { graphs } = READERS[result.from](unwrapped(`${text}\n`));
  const edges = graphs.map(({ edges }) => edges.map(({ from, kind, to }) => from + kind + to).join(' '));
  return {
    ...result,
    graphs,
    edges: edges.join(' | '),
    said: result.warnings.map((w) => w.message).join('\n'),
  };
}
