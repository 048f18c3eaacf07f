// Which statement is tested for a pair of nodes. The choice depends on the independence model and the names alone, so
// that equivalent graphs get the same tests.
import type { Search, Undecided } from '../../base/search';
import type { MixedGraph } from '../../graph/mixed-graph';
import { arrowheadsAtUndirected } from '../../theory/kinds/ancestral';
import { isRibbonless } from '../../theory/kinds/ribbon';
import { findMag } from '../../theory/projection/mag';
import { minimalSeparator } from '../../theory/separation/minimal-separator';
import { searchMinimalSeparators } from '../../theory/separation/ribbon-separators';
import { isSeparated } from '../../theory/separation/separation';

type Separator = number[];
/** Gives nothing for a pair that no set separates. */
type Chooser = (a: number, b: number) => Search<Separator | Undecided | undefined>;

/** At a ribbon, the separators of one pair are compared with one another. */
const MOST_COMPARED = 200;

/** Takes the smaller of the minimal separators that are nearest to each end. `rank` is a node's place by name. */
export function* separatorChooser(whole: MixedGraph, rank: ArrayLike<number>): Search<Chooser> {
  const isPlain = arrowheadsAtUndirected(whole).length === 0;
  const hasRibbon = !isPlain && !isRibbonless(whole);
  const graph = isPlain || hasRibbon ? whole : yield* findMag(whole);
  const bySizeAndName = (x: Separator, y: Separator): number => {
    if (x.length !== y.length) return x.length - y.length;
    const i = x.findIndex((node, place) => node !== y[place]);
    return i < 0 ? 0 : rank[x[i]] - rank[y[i]];
  };
  return function* (a, b) {
    if (graph.adjacent(a, b)) return undefined;
    const found = hasRibbon ? yield* nearestAtRibbon(graph, a, b) : nearest(graph, a, b);
    if ('reason' in found) return found;
    return found.map((set) => set.sort((x, y) => rank[x] - rank[y])).sort(bySizeAndName)[0];
  };
}

function nearest(graph: MixedGraph, a: number, b: number): Separator[] {
  const first = minimalSeparator(graph, [a], [b]);
  if (first === undefined) return [];
  return first.length === 0 ? [first] : [first, minimalSeparator(graph, [b], [a])!];
}

/** From the definition: the nearest separator shields its end from all the others. Where none does, any may be taken. */
function* nearestAtRibbon(graph: MixedGraph, a: number, b: number): Search<Separator[] | Undecided> {
  const all: Separator[] = [];
  const search = searchMinimalSeparators(graph, [a], [b], {});
  for (;;) {
    const step = search.next();
    if (step.done && step.value) return step.value;
    if (step.done) break;
    if (step.value && all.push(step.value) > MOST_COMPARED)
      return { kind: 'undecided', reason: 'a ribbon leaves too many separators to choose from' };
    yield;
  }
  const members = [...new Set(all.flat())];
  const shielding = all.filter((set) => {
    const others = members.filter((node) => !set.includes(node));
    return [a, b].some((end) => isSeparated(graph, [end], others, set));
  });
  return shielding.length > 0 ? shielding : all;
}
