import { plural } from '../../base/wording';
import type { Reference } from '../../model/names/references';
import { DRAWING_LIMITS, type GraphData } from '../../protocol/protocol';
import type { Emphasis } from '../../protocol/emphasis';
import { DEFAULT_MAX_NODES, type Picks, type Remark, type Toggle } from '../../protocol/preview';
import { formatName } from '../../syntax/text/names';
import { toggle } from './controls';
import { adjacencyOf, neighbourhood, restrict } from './neighbourhood';
import { plain } from './remarks';

/** As much of the pictures as can be read. */
export interface Frame {
  readonly pictures: readonly GraphData[];
  /** Present where they are cut down to its neighbourhood. */
  readonly centre?: string;
  /** Then all their nodes. */
  readonly names?: readonly string[];
  readonly toggles: readonly Toggle[];
  readonly remarks: readonly Remark[];
}

export function frame(
  pictures: readonly GraphData[],
  marks: readonly Emphasis[],
  picks: Picks,
  { maxNodes = DEFAULT_MAX_NODES, follow }: { readonly maxNodes?: number; readonly follow?: boolean },
  atCursor?: Reference,
): Frame {
  const most = Math.max(2, Math.min(maxNodes, DRAWING_LIMITS.nodes));
  const size = Math.max(...pictures.map(({ nodes }) => nodes.length));
  const isDrawable =
    size <= DRAWING_LIMITS.nodes && pictures.every(({ edges }) => edges.length <= DRAWING_LIMITS.edges);
  if (size <= most && isDrawable) return { pictures, toggles: [], remarks: [] };
  if (picks.whole && isDrawable) return { pictures, toggles: [toggle('whole', true)], remarks: [] };

  const marked = marks.flatMap(({ nodes = [] }) => nodes);
  const needed = (['end', 'path', 'given'] as const).flatMap((as) =>
    marked.filter((node) => node.as === as).map(({ name }) => name),
  );
  const isNode = (name?: string): boolean =>
    name !== undefined && pictures.some((picture) => adjacencyOf(picture).has(name));
  // A claim that the cursor enters is centred on, but the picture must not move between the clicks of a question.
  const end = picks.asked ? undefined : marked.find(({ as }) => as === 'end')?.name;
  const candidates = [
    follow ? nodeOf(atCursor) : undefined,
    follow && picks.claim !== undefined ? end : undefined,
    picks.centre,
    end,
    nodeOf(atCursor),
  ];
  const centre = candidates.find(isNode) ?? pictures[0].nodes[0].name;
  const names = neighbourhood(pictures, centre, needed, most);
  const omega = pictures[0].nodes.find(({ name }) => name === centre)?.experiment;
  const text =
    `Too large to read, so this is the neighbourhood of ${omega ? centre : formatName(centre)}: ` +
    `${names.size} of ${plural(size, 'node')}. Put the cursor on a node, or search for it, to see its own.` +
    (needed.every((name) => names.has(name)) ? '' : ' Part of the answer lies outside the picture.');
  const refusal = `No picture holds more than ${plural(DRAWING_LIMITS.nodes, 'node')} or ${plural(DRAWING_LIMITS.edges, 'edge')}.`;
  return {
    pictures: pictures.map((picture) => restrict(picture, names)),
    centre,
    names: [...new Set(pictures.flatMap(({ nodes }) => nodes.map(({ name }) => name)))],
    toggles: [toggle('whole', false, isDrawable ? undefined : refusal)],
    remarks: [plain(text)],
  };
}

function nodeOf(reference?: Reference): string | undefined {
  if (reference?.kind === 'edge') return reference.graph.structure.names[reference.edge.from];
  if (reference?.kind === 'target') return reference.experiment.target[0].name;
  return reference?.kind === 'node' ? reference.name : undefined;
}
