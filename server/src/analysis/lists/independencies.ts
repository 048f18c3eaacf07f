import { CHILD, type MixedGraph, SPOUSE } from '../../graph/mixed-graph';
import { OBSERVATIONAL } from '../../model/experiments/families';
import { formatName } from '../../syntax/text/names';
import { isRibbonless } from '../../theory/kinds/ribbon';
import { basisOf, type Run } from '../../theory/predictions/independencies';
import { someSeparator } from '../../theory/predictions/ribbons';
import { findMag } from '../../theory/projection/mag';
import { assumptionNotes, assumptions } from '../assumptions';
import { graphAsRead } from '../named-i-graph';
import { separationClaim } from '../wording';
import { anyMember } from '../classes/member';
import { defineList, type Entries, type Entry, EntryOnDemand } from './list';

export interface Prediction {
  /** Valid text after `assert G: `. */
  readonly claim: string;
  /** Names, without quotes. In an invariance, `b` holds the experiments. */
  readonly a: readonly string[];
  readonly b: readonly string[];
  readonly given: readonly string[];
}

export const prediction = (item: Prediction): Entry<Prediction> => ({ item, text: item.claim });

export const RIBBON =
  'Each of these holds, but a ribbon leaves the graph without a MAG, so it may predict more than they imply.';

const GAUSSIAN =
  'These imply all the other independencies for Gaussian data, and in any other compositional graphoid.';

// All the lists `b` together name the square of the nodes.
const ABOUT = {
  summary: 'a short list of testable independencies',
  standIn: anyMember,
  isOnDemand: true,
} as const;

export const independenciesList = defineList(ABOUT, function* ({ graph: declared }) {
  const { names } = declared.structure;
  const graph = graphAsRead(declared.structure);
  const mag = yield* findMag(graph);
  const notes = assumptionNotes(assumptions([declared], OBSERVATIONAL));
  if (isRibbonless(graph) && (mag.hasBidirected || mag.hasUndirected)) notes.push(GAUSSIAN);
  return { kind: 'entries', entries: entries(graph, mag, names), notes };
});

function* entries(graph: MixedGraph, mag: MixedGraph, names: readonly string[]): Entries<Prediction> {
  const texts = names.map(formatName);
  const entry = (
    node: number,
    others: string,
    b: () => string[],
    given: readonly number[],
  ): Entry<Prediction> => {
    const claim = separationClaim(
      texts[node],
      others,
      given.map((each) => texts[each]),
    );
    return new EntryOnDemand<Prediction>(claim, () => ({
      claim,
      a: [names[node]],
      b: b(),
      given: given.map((each) => names[each]),
    }));
  };
  const { order, statements } = basisOf(mag);
  const textOf = runWriter(order.map((node) => texts[node]));
  const ordered = order.map((node) => names[node]);
  // `flatMap` takes many times as long.
  const namesIn = (runs: readonly Run[]): string[] => {
    const list = new Array<string>(runs.reduce((sum, [start, end]) => sum + end - start, 0));
    let at = 0;
    for (const [start, end] of runs) for (let i = start; i < end; i++) list[at++] = ordered[i];
    return list;
  };
  for (const each of statements)
    yield each && entry(each.node, textOf(each.of), () => namesIn(each.of), each.given);
  if (isRibbonless(graph)) return;
  for (const node of order) {
    for (const other of mag.related(node, CHILD, SPOUSE)) {
      const given = other < node ? yield* someSeparator(graph, node, other) : undefined;
      if (given) yield entry(node, texts[other], () => [names[other]], given);
    }
  }
  return RIBBON;
}

/** The statements together name the square of the nodes, so they are cut from one string, whose memory they share. */
function runWriter(texts: readonly string[]): (runs: readonly Run[]) => string {
  const all = texts.join(', ');
  const starts = [0];
  for (const text of texts) starts.push(starts[starts.length - 1] + text.length + 2);
  return (runs) =>
    runs.reduce(
      (text, [start, end]) => (text && `${text}, `) + all.slice(starts[start], starts[end] - 2),
      '',
    );
}
