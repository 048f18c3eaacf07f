import { type ListName, listOf } from '../../server/src/analysis/lists/lists';
import { buildModel } from '../../server/src/model/build';
import { defaultFamily, parseFamily } from '../../server/src/model/experiments/families';
import { finish } from '../../server/src/base/search';

interface Options {
  readonly under?: string;
  readonly nodes?: readonly string[];
  readonly limit?: number;
}

/** One list of the first graph of a text. */
export function listed(name: ListName, text: string, { under, nodes, limit = Infinity }: Options = {}) {
  const model = buildModel(text);
  const [graph] = model.graphs;
  const family = under ? parseFamily(model, graph, under).family : defaultFamily(model, graph);
  const request = { graph, family, nodes: nodes?.map((node) => graph.structure.indexOf(node)) };
  const result = finish(listOf(name, request, limit));
  return { ...result, items: result.entries?.map(({ item }) => item) };
}

/** The parts of a listed claim whose names need no quotes. */
export function partsOf(claim: string) {
  const [, a, b, given, between, under] =
    /^(?:invariant )?(.+?)(?: _\|\|_ (.+?))?(?: \| (.+?))?(?: between (.+?))?(?: under (?:controlled )?(.+))?$/.exec(
      claim,
    )!;
  const list = (text?: string) => text?.split(', ') ?? [];
  const targets = (text?: string) => list(text).map((target) => target.slice(1, -1).split(','));
  return { a: list(a), b: list(b), given: list(given), between: targets(between), under: targets(under) };
}
