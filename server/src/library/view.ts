import { withLoopNodes, withSelectionNodes } from '../analysis/hidden-nodes';
import type { FileContext } from '../analysis/lists/list';
import { QUERIES } from '../analysis/queries/queries';
import { arrowheadAtUndirected, hasFeedback, writtenKind } from '../formats/shared/block-kind';
import { namer } from '../formats/shared/renaming';
import type { Format } from '../formats/text-formats';
import type { ViewData, Warn } from '../formats/view-data';
import { CgraphError } from './error';
import { answer, checkChoice } from './request';
import type { ViewOptions } from './types';

export function view(file: FileContext, { view = 'graph', ...given }: ViewOptions): ViewData {
  checkChoice('view', view, Object.keys(QUERIES.view));
  if (given.nodes && !QUERIES.view[view].options.nodes)
    throw new CgraphError(
      'argument',
      `The ${view} view takes no nodes. The do view cuts the arrows into them.`,
    );
  return answer(file, QUERIES.view[view], given);
}

/** One view as text, with the hidden nodes that the format's tool needs to give the same answers. */
export function exported(
  file: FileContext,
  options: ViewOptions,
  format: Format,
  onNote: (note: string) => void,
): Promise<string> {
  const data = view(file, options);
  // In these two views `--` is a plain link.
  const isCausal =
    (data.kind === 'graph' || data.kind === 'lmg') && options.view !== 'moral' && options.view !== 'skeleton';
  return write(format.tool && isCausal ? spelledOut(data, format.tool) : data, format, onNote);
}

function spelledOut(data: ViewData, tool: string): ViewData {
  const free = namer(data.nodes.map(({ name }) => name));
  const selected = withSelectionNodes(data, free);
  const looped = data.kind === 'lmg' ? selected : withLoopNodes(selected, free);
  const notes = [...(data.notes ?? [])];
  if (selected.nodes.length > data.nodes.length)
    notes.push(
      `Each \`--\` is written as a selection node, as ${tool} would read it otherwise. Condition on these nodes when you test a separation there.`,
    );
  if (looped.nodes.length > selected.nodes.length)
    notes.push(
      `Each feedback loop gets a latent node, so that ${tool} finds only the independencies that hold for any feedback.`,
    );
  if (writtenKind(data) === 'lmg' && arrowheadAtUndirected(data.edges) !== undefined)
    notes.push(
      `An arrowhead meets \`--\`, so the selection nodes may open colliders in ${tool} that are closed here.`,
    );
  if (data.kind === 'lmg' && hasFeedback(data.edges))
    notes.push(
      `${tool} cannot say that this is an \`lmg\`, so it will import as a \`graph\`, read by σ-separation.`,
    );
  return { ...data, ...looped, kind: 'graph', notes };
}

/** `onNote` gets all that the format has no room for. */
async function write(data: ViewData, format: Format, onNote: (note: string) => void): Promise<string> {
  if (!format.holdsNotes) for (const note of data.notes ?? []) onNote(note);
  return writing((warn) => format.write(data, warn), onNote);
}

/** Runs a format's writer, whose losses become notes and whose refusal becomes the library's error. */
export async function writing<Result>(
  write: (warn: Warn) => Result | Promise<Result>,
  onNote: (note: string) => void,
): Promise<Result> {
  try {
    return await write((loss) => onNote(loss.replace(/\.?$/, '.')));
  } catch (error) {
    throw error instanceof RangeError ? new CgraphError('unavailable', error.message) : error;
  }
}
