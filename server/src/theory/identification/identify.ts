// identification/ decides whether an effect follows from observation and perfect experiments, and finds its formula.
import { finish, gaveUp, type Search } from '../../base/search';
import { filterEdges, withSources } from '../../graph/builder';
import { cycleLabels } from '../../graph/cycles';
import { CHILD, type MixedGraph, OBSERVED, PARENT, SELECTION } from '../../graph/mixed-graph';
import { NodeSet } from '../../graph/node-set';
import { isAcyclic } from '../../graph/order';
import type { Formula } from '../../protocol/formula';
import { cutInto } from '../intervention/perfect';
import { canonicalDag } from '../projection/canonical';
import { asCausalModel } from '../reading/causal-graph';
import { isSeparated } from '../separation/separation';
import { byComponents } from './c-components';
import { ascending, inExperiment } from './kernel';
import type { EffectQuestion, Identification } from './question';

/** The formula of a "yes" is built when it is first read. */
export function* identify(asked: EffectQuestion): Search<Identification> {
  const { exposures, outcomes, given, experiments } = asked;
  if ([...exposures, ...outcomes, ...given].some((node) => asked.graph.status[node] !== OBSERVED))
    return gaveUp('the question names a latent or selection node, whose values the data do not show');
  const graph = asked.graph.hasUndirected ? canonicalDag(asked.graph) : asked.graph;
  const usable = experiments.filter((target) => target.every((node) => graph.status[node] !== SELECTION));
  const question = { ...asked, graph, experiments: usable };

  const { obstacle } = yield* byComponents(question);
  if (!obstacle) {
    let formula: Formula<number> | undefined;
    return {
      kind: 'identifiable',
      get formula() {
        return (formula ??= finish(byComponents(question, true)).formula!);
      },
    };
  }
  const easier = easierGraph({ ...asked, graph });
  if (easier === graph) return { kind: 'not-identifiable', hedge: obstacle };
  const { obstacle: hedge } = yield* byComponents({ ...asked, graph: easier });
  if (hedge) return { kind: 'not-identifiable', hedge };
  const formula = yield* asObserved(question);
  return formula ? { kind: 'identifiable', formula } : gaveUp(whyUndecided(question));
}

/** Undefined where `identify` is undecided. */
export function isIdentifiable(question: EffectQuestion): boolean | undefined {
  const { kind } = finish(identify(question));
  return kind === 'undecided' ? undefined : kind === 'identifiable';
}

/**
 * A graph for which the algorithm is complete, with more data and fewer models, so that its "no" carries over.
 * Selection nodes and targets are measured in the whole population, and a loop keeps only arrows towards the outcomes.
 */
function easierGraph({ graph, exposures, outcomes, given, experiments }: EffectQuestion): MixedGraph {
  const revealed = [...graph.selection, ...experiments.flat()].filter((v) => graph.status[v] !== OBSERVED);
  let easier = graph;
  if (!isAcyclic(graph)) {
    const isExposure = new Set(exposures);
    const above = new NodeSet().reset(graph.size).addAll(outcomes).addAll(given);
    above.close(graph, PARENT, PARENT, (node) => !isExposure.has(node)).close(graph, PARENT);
    const distance = new Int32Array(graph.size);
    for (let i = 0; i < above.size; i++) distance[above.members[i]] = i;
    const loops = cycleLabels(graph);
    easier = filterEdges(
      graph,
      (from, relation, to) =>
        relation !== CHILD || loops[from] < 0 || loops[from] !== loops[to] || distance[from] > distance[to],
    );
  }
  if (revealed.length === 0) return easier;
  const status = graph.status.slice();
  for (const node of revealed) status[node] = OBSERVED;
  return easier.withStatus(status);
}

/** One conditional distribution is the effect, if neither the sampling nor how the exposures came about bears on it. */
function* asObserved(question: EffectQuestion): Search<Formula<number> | undefined> {
  const { graph, exposures, outcomes, given, experiments } = question;
  const isExposure = new Set(exposures);
  const status = new Uint8Array(graph.size + 1);
  status.set(graph.status.map((role) => (role === SELECTION ? OBSERVED : role)));
  for (const target of [[], ...experiments]) {
    if (!target.every((node) => isExposure.has(node))) continue;
    const isSet = new Set(target);
    const seen = exposures.filter((node) => !isSet.has(node));
    const marked = asCausalModel(withSources(cutInto(graph, target), [seen]).withStatus(status));
    if (isSeparated(marked, outcomes, [graph.size, ...graph.selection], [...exposures, ...given]))
      return { p: outcomes, given: ascending([...seen, ...given]), ...inExperiment(target) };
    yield;
  }
  return undefined;
}

function whyUndecided({ graph }: EffectQuestion): string {
  const causes = [graph.selection.length > 0 && 'selection', !isAcyclic(graph) && 'feedback'].filter(Boolean);
  const cause = causes.join(' and ') || 'an experiment on a latent node';
  return `no formula was found, but with ${cause} the method can miss one`;
}
