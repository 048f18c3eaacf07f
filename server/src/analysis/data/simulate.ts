// Rows from a random model of a graph. Each `<->` is a latent cause, each `--` a selected effect, and each loop the
// hidden node that it is read as, so the rows have the graph's separations and no others.
import { type None, none } from '../../base/none';
import { filterEdges } from '../../graph/builder';
import { CHILD, type MixedGraph, OBSERVED, PARENT, SELECTION, SPOUSE } from '../../graph/mixed-graph';
import { depthFirstOrder } from '../../graph/order';
import { ancestorMask, componentLabels } from '../../graph/reachability';
import { columnOf } from '../../model/data/data';
import { omegaNodes } from '../../model/experiments/families';
import type { DeclaredGraph, Family } from '../../model/model';
import type { Hypothesis } from '../../statistics/sample';
import { clearestModel } from '../../statistics/simulate/clearest';
import {
  drawRow,
  keepsOneIn,
  type Model,
  randomModel,
  type Structure,
} from '../../statistics/simulate/model';
import { MAX_SEED, seeded } from '../../statistics/simulate/random';
import { cutInto } from '../../theory/intervention/perfect';
import { canonicalDag } from '../../theory/projection/canonical';
import { magOf } from '../../theory/projection/mag';
import { asCausalModel, entryOf, hasTwoReadings } from '../../theory/reading/causal-graph';
import { isClass } from '../classes/member';

export { MAX_SEED };

const MOST_TRIES = 2000;
/** Models are compared only up to this many nodes, hidden ones included, and on about this many dependences. */
const MOST_NODES = 150;
const MOST_DEPENDENCES = 500;

export interface Simulated {
  readonly kind: 'simulated';
  /** One for each observed node. */
  readonly columns: readonly string[];
  /** The cells of each row, for observation or for the experiment at that place in the family. */
  readonly rows: (count: number, experiment?: number) => Generator<string[], void, void>;
}

export function simulated(declared: DeclaredGraph, family: Family, seed: number): Simulated | None {
  const { graph, names, literal } = declared.structure;
  if (isClass(declared))
    return none(`a ${declared.kind} is a class of graphs, so choose one member and write it as a graph`);
  if (literal && hasTwoReadings(graph))
    return none(
      'an lmg with a cycle, or with an arrowhead at --, is no causal model, so write it as a graph',
    );
  const observed = [...names.keys()].filter((node) => graph.status[node] === OBSERVED);
  if (observed.length === 0) return none('it has no observed node');
  const isBinary = names.map((_, node) => columnOf(declared, node).type === 'categorical');

  const dag = canonicalDag(graph);
  const whole = asCausalModel(dag);
  const structure = structureOf(whole, isBinary);
  const random = seeded(seed);
  const from = clearestModel(structure, dependencesOf(whole, observed), random);
  const omegas = omegaNodes(family);
  // Each regime has random numbers of its own, so its model does not depend on how many rows the others have.
  const seeds = [from, ...omegas].map(() => Math.floor(random.uniform() * MAX_SEED));

  function regime(experiment = -1): { model: Model; random: typeof random } {
    const own = seeded(seeds[experiment + 1]);
    if (experiment < 0) return { model: from, random: own };
    const { target, perfect } = omegas[experiment];
    const nodes = declared.structure.indicesOf(target);
    const cut = perfect ? asCausalModel(cutInto(dag, nodes)) : whole;
    const targets = new Set(nodes.map((node) => entryOf(cut, node)));
    const model = randomModel(perfect ? structureOf(cut, isBinary) : structure, own, 0, { from, targets });
    return { model, random: own };
  }

  if (
    dag.selection.length > 0 &&
    ![-1, ...omegas.keys()].every((each) => keepsOneIn(regime(each).model, MOST_TRIES, random))
  )
    return none(
      `it has so much selection that less than one row in ${MOST_TRIES.toLocaleString('en-US')} would be kept`,
    );

  return {
    kind: 'simulated',
    columns: observed.map((node) => columnOf(declared, node).column ?? names[node]),
    *rows(count, experiment) {
      const { model, random } = regime(experiment);
      const row = new Float32Array(model.structure.size);
      const cell = (node: number): string => {
        if (isBinary[node]) return row[node] > 0 ? 'yes' : 'no';
        return `${Math.round(row[node] * 1e4) / 1e4}`;
      };
      for (let i = 0; i < count; i++) {
        drawRow(model, row, random);
        yield observed.map(cell);
      }
    },
  };
}

function structureOf(dag: MixedGraph, isBinary: readonly boolean[]): Structure {
  const isSelected = ancestorMask(dag, dag.selection);
  const labels = componentLabels(
    filterEdges(dag, (from, _, to) => isSelected[from] + isSelected[to] === 2),
    CHILD,
    PARENT,
  );
  // Each selection node comes straight after its causes, so a row that it drops is dropped early.
  const roots = [
    ...dag.selection,
    ...[...dag.status.keys()].filter((node) => dag.status[node] !== SELECTION),
  ];
  const groups = new Map<number, number[]>();
  const rest: number[] = [];
  for (const node of depthFirstOrder(dag, PARENT, roots).nodes) {
    if (!isSelected[node]) rest.push(node);
    else if (!groups.get(labels[node])?.push(node)) groups.set(labels[node], [node]);
  }
  return {
    size: dag.size,
    selectedGroups: [...groups.values()],
    rest,
    parents: (node) => dag.related(node, PARENT),
    kind(node) {
      if (dag.status[node] === SELECTION) return 'selection';
      return isBinary[node] ? 'binary' : 'continuous';
    },
  };
}

/** Pairs that nothing separates, under the conditions that a user is likely to try. */
function dependencesOf(dag: MixedGraph, observed: readonly number[]): Hypothesis[] {
  if (dag.size > MOST_NODES) return [];
  const mag = magOf(dag);
  const found: Hypothesis[] = [];
  for (const a of observed) {
    for (const b of observed.filter((other) => other > a && mag.adjacent(a, other))) {
      const others = observed.filter((node) => node !== a && node !== b);
      const near = others.filter((node) => mag.adjacent(node, a) || mag.adjacent(node, b));
      const causes = near.filter((node) =>
        [a, b].some((end) => mag.related(end, PARENT, SPOUSE).includes(node)),
      );
      for (const given of [[], causes, near, ...near.map((node) => [node])])
        if (given.length <= 12)
          found.push({ a: `${a}`, b: `${b}`, given: given.map(String), isInvariance: false });
    }
  }
  const step = Math.ceil(found.length / MOST_DEPENDENCES);
  return found.filter((_, i) => i % step === 0);
}
