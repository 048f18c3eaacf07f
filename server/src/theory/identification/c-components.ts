// Tian's algorithm: an effect is a sum of products of one factor for each district of the outcomes' ancestors. It is
// identified if each factor follows from one regime (Lee, Correa and Bareinboim 2019; Kivva et al. 2022 and 2023).
import { EDGES_BETWEEN_PAUSES, type Search } from '../../base/search';
import { type Nodes, OBSERVED } from '../../graph/mixed-graph';
import type { Formula } from '../../protocol/formula';
import { ascending, Kernel, productOf, sumOver } from './kernel';
import type { EffectQuestion, Hedge } from './question';
import { Regime } from './regime';

/** A step that keeps more than this share of a scope could be one of very many. */
const SLOW_SHRINKING = 0.9;

interface Attempt {
  /** Where a factor follows from no regime: its district, and the least set around it that observation gives. */
  readonly obstacle?: Hedge;
  /** Only if it was asked for. */
  readonly formula?: Formula<number>;
}

/** Districts whose factors are to be had from the kernel of `scope`. */
interface Task {
  readonly wanted: readonly Int32Array[];
  readonly scope: Int32Array;
  /** Whether the scope still holds the selection nodes. */
  readonly biased: boolean;
  readonly kernel?: Kernel;
}

interface Result {
  readonly district: Int32Array;
  /** The scope that could not be made smaller, if the factor was not found. */
  readonly stuck?: Nodes;
  readonly kernel?: Kernel;
}

/** The question's graph must have no `--`, and no experiment may target a selection node. */
export function* byComponents(question: EffectQuestion, withFormula = false): Search<Attempt> {
  const { graph, exposures, outcomes, given, experiments } = question;
  const treated = new Regime(graph, exposures);
  // Factors that only given nodes join to the outcomes cancel. This is rule 2, for all given nodes at once.
  const relevant = treated.component(outcomes, treated.ancestors([...outcomes, ...given]), given);
  const districts = treated.districts(relevant);
  const observed = (nodes: Nodes): number[] => ascending(nodes).filter((v) => graph.status[v] === OBSERVED);

  const factors = new Map<Int32Array, Kernel | undefined>();
  const hedges = new Map<Int32Array, Nodes>();
  let left = districts;
  for (const [i, target] of [[], ...experiments].entries()) {
    for (const result of factorsIn(new Regime(graph, target), left, withFormula)) {
      if (result === undefined) yield;
      else if (!result.stuck) factors.set(result.district, result.kernel);
      else {
        if (i === 0) hedges.set(result.district, result.stuck);
        if (i < experiments.length) continue;
        return {
          obstacle: { inner: observed(result.district), outer: observed(hedges.get(result.district)!) },
        };
      }
    }
    left = left.filter((district) => !factors.has(district));
    if (left.length === 0) break;
    yield;
  }
  if (!withFormula) return {};

  const asked = new Set([...outcomes, ...given]);
  const nodes = observed(relevant);
  const summed = nodes.filter((node) => !asked.has(node));
  const joint = sumOver(summed, productOf(districts.map((district) => factors.get(district)!.formula)));
  const isConditional = nodes.length > summed.length + outcomes.length;
  return { formula: isConditional ? { ratio: [joint, sumOver(outcomes, joint)] } : joint };
}

/**
 * Narrows a scope to the ancestors of the wanted districts, then to its own districts, and so on. With selection,
 * the distorted nodes stay, as one district, until the wanted one parts from them (Correa, Tian and Bareinboim 2019).
 * Districts share these steps for as long as they can. `undefined` is a pause.
 */
function* factorsIn(
  regime: Regime,
  districts: readonly Int32Array[],
  withFormula: boolean,
): Generator<Result | undefined, void, void> {
  const { graph, distorted } = regime;
  const barred = regime.isSet.slice();
  for (const node of distorted) barred[node] = 1;
  const reachable: Int32Array[] = [];
  for (const district of districts) {
    if (district.some((node) => barred[node])) yield { district, stuck: district };
    else reachable.push(district);
  }
  if (reachable.length === 0) return;

  const rootsOf = ({ wanted, biased }: Pick<Task, 'wanted' | 'biased'>): number[] => {
    const roots = biased ? [...graph.selection] : [];
    for (const district of wanted) for (let i = 0; i < district.length; i++) roots.push(district[i]);
    return roots;
  };
  const all = { wanted: reachable, biased: distorted.length > 0 };
  const start = regime.ancestors(rootsOf(all));
  const tasks: Task[] = [
    { ...all, scope: start, kernel: withFormula ? Kernel.observed(regime, start) : undefined },
  ];
  const partOf = new Int32Array(graph.size);
  const edgesPerNode = 1 + graph.targets.length / graph.size;
  let work = 0;

  for (let task = tasks.pop(); task; task = tasks.pop()) {
    const { wanted, scope, biased } = task;
    if (scope.length === wanted[0].length) {
      yield { district: wanted[0], kernel: task.kernel };
      continue;
    }
    if ((work += scope.length * edgesPerNode) > EDGES_BETWEEN_PAUSES) {
      work = 0;
      yield;
    }
    const above = regime.ancestors(rootsOf(task), scope);
    const parts = regime.districts(above, biased ? distorted : []);
    if (parts[0].length === scope.length && wanted.length === 1) {
      yield { district: wanted[0], stuck: scope };
      continue;
    }
    parts.forEach((part, i) => part.forEach((node) => (partOf[node] = i)));
    const groups = parts.map((): Int32Array[] => []);
    for (const district of wanted) groups[partOf[district[0]]].push(district);
    const kernels = task.kernel?.margin(above).split(parts);
    groups.forEach((group, i) => {
      // Districts that hold each other's scope up go on in two halves.
      const half = parts[i].length > SLOW_SHRINKING * scope.length ? group.length >> 1 : 0;
      for (const some of [group.slice(half), group.slice(0, half)])
        if (some.length > 0)
          tasks.push({ wanted: some, scope: parts[i], biased: biased && i === 0, kernel: kernels?.[i] });
    });
  }
}
