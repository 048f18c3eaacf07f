// The small edits that would free a graph of its worst violations. Each is made on a copy of the text, so that what it
// is said to leave is what the file will show.
import { Budget } from '../../base/budget';
import type { Search } from '../../base/search';
import { buildModel } from '../../model/build';
import { applyEdits } from '../../model/edits/apply';
import { changeEdges, formatEdge, type NamedEdge, namedEdges } from '../../model/edits/edge-edits';
import { addToGraph } from '../../model/edits/edits';
import { contains, partsOf } from '../../model/edits/layout';
import { labelOf, targetOf } from '../../model/experiments/experiments';
import type { DeclaredGraph, Experiment, Model } from '../../model/model';
import { edgeKey } from '../../protocol/edges';
import type { Edit } from '../../syntax/diagnostic';
import { insertion } from '../../syntax/fixes';
import { formatName, formatTarget } from '../../syntax/text/names';
import { graphDiagnostics } from '../diagnostics/graph-diagnostics';
import type { FileContext } from '../lists/list';
import type { DataFit, TestedStatement } from './findings';
import { dataFitJob } from './fit';
import { impliedBy } from './implied';
import { type Tally, tallyOf } from './rank';
import { experimentsIn } from './regimes';

export interface Mend {
  /** `Add erk -> raf` */
  readonly title: string;
  readonly edits: readonly Edit[];
  /** The worst refuted statement that the edited graph no longer implies. */
  readonly removes: TestedStatement;
  /** What the data say of the edited graph. Absent until its tests have run, or if they would take too long. */
  readonly leaves?: Tally;
}

interface Change {
  readonly title: string;
  readonly edits: () => readonly Edit[];
}

interface Candidate extends Mend {
  readonly merit: number;
}

const MOST_VIOLATIONS = 4;
/** Each change reads the file again, so a long file gets fewer. */
const CHARACTERS_READ = 2_000_000;
const MOST_CHANGES = 300;
/** How many of the graph's own tests, the worst first, say which changes are worth testing afresh. */
const MOST_KNOWN_TESTS = 400;
const MOST_TESTED = 16;
const TESTING_STEPS = 400_000;
const MOST_OFFERED = 8;
/** Making an edit at all costs as much as giving up this many tests that passed. */
const COST_OF_AN_EDIT = 10;

const misfitOf = (tests: readonly TestedStatement[]): number =>
  tests.reduce((sum, { item }) => sum + (item.refuted ? item.effect ** 2 : 0), 0);

const passedOf = (tests: readonly TestedStatement[]): number =>
  tests.filter(({ item }) => !item.refuted).length;

/**
 * The misfit that an edit removes, for each passed test that it gives up. By misfit alone, the best edit would be a
 * long loop, which forbids next to nothing.
 */
function meritOf(before: readonly TestedStatement[], after: readonly TestedStatement[]): number {
  if (after.length === 0) return -Number.MAX_VALUE;
  const givenUp = Math.max(0, passedOf(before) - passedOf(after));
  return (misfitOf(before) - misfitOf(after)) / (COST_OF_AN_EDIT + givenUp);
}

/** The best first. `show` gets the list so far whenever that improves. */
export function* mends(
  { model, jobs }: FileContext,
  graph: DeclaredGraph,
  show: (soFar: readonly Mend[]) => void = () => {},
): Search<readonly Mend[]> {
  const fit = yield* dataFitJob({ model, jobs }, graph).wait();
  if (fit.kind !== 'fit' || fit.verdict !== 'false') return [];
  const known = fit.tests.slice(0, MOST_KNOWN_TESTS);
  const offered = (all: readonly Candidate[]): Mend[] => best(all, MOST_OFFERED, known[0]);
  const errors = errorsIn(model);
  const found: Candidate[] = [];
  let left = Math.min(MOST_CHANGES, Math.ceil(CHARACTERS_READ / model.text.length));
  const seen = new Set<string>();
  for (const { title, edits: write } of changesFor(model, graph, worstOf(fit))) {
    if (seen.has(title)) continue;
    if (left-- === 0) break;
    seen.add(title);
    yield;
    const edits = write();
    const trial = edited(model, graph, edits);
    if (!trial || errorsIn(trial.model) > errors) continue;
    const kept = new Set(yield* stillImplied(trial.model, trial.graph, known));
    const removes = known.find((test) => test.item.refuted && !kept.has(test));
    if (!removes) continue;
    found.push({ title, edits, removes, merit: meritOf(known, [...kept]) });
    show(offered(found));
  }

  const chosen = best(found, MOST_TESTED, known[0]);
  const budget = new Budget(TESTING_STEPS);
  for (const [i, candidate] of chosen.entries()) {
    const trial = edited(model, graph, candidate.edits)!;
    const after = yield* budget.run(
      dataFitJob({ model: trial.model, jobs }, trial.graph).wait(),
      budget.left,
    );
    if (after?.kind !== 'fit') continue;
    chosen[i] = { ...candidate, leaves: tallyOf(after), merit: meritOf(fit.tests, after.tests) };
    show(offered(chosen));
  }
  return offered(chosen);
}

/** Those that were tested come first, and of equals the one that says more. One that removes the worst violation always has a place. */
function best(all: readonly Candidate[], most: number, worst: TestedStatement): Candidate[] {
  const sorted = all.toSorted(
    (a, b) =>
      Number(!a.leaves) - Number(!b.leaves) ||
      b.merit - a.merit ||
      (b.leaves?.tests ?? 0) - (a.leaves?.tests ?? 0),
  );
  const place = sorted.findIndex(({ removes }) => removes === worst);
  return place < most ? sorted.slice(0, most) : [...sorted.slice(0, most - 1), sorted[place]];
}

/** An independence that fails in several regimes counts once. */
function worstOf({ tests }: DataFit): TestedStatement[] {
  const byEnds = new Map<string, TestedStatement>();
  for (const test of tests) {
    const ends = `${test.item.a}\n${test.item.b}`;
    if (test.item.refuted && byEnds.size < MOST_VIOLATIONS && !byEnds.has(ends)) byEnds.set(ends, test);
  }
  return [...byEnds.values()];
}

function edited(
  model: Model,
  { name }: DeclaredGraph,
  edits: readonly Edit[],
): { model: Model; graph: DeclaredGraph } | undefined {
  const text = edits.length > 0 ? applyEdits(model.text, edits) : undefined;
  const trial = text === undefined ? undefined : buildModel(text, model);
  const graph = trial?.graphs.find((each) => each.name === name);
  return trial && graph && !graph.broken ? { model: trial, graph } : undefined;
}

const errorsIn = (model: Model): number =>
  [...model.diagnostics, ...graphDiagnostics(model, [])].filter(({ severity }) => severity === 'error')
    .length;

/** The statements that the graph implies. One that cannot be read in it counts, so that no edit is credited with it. */
function* stillImplied(
  model: Model,
  declared: DeclaredGraph,
  tests: readonly TestedStatement[],
): Search<readonly TestedStatement[]> {
  const implies = impliedBy(declared, experimentsIn(model, declared));
  const kept: TestedStatement[] = [];
  for (const [i, test] of tests.entries()) {
    if (i % 32 === 31) yield;
    if (implies(test.asked) !== false) kept.push(test);
  }
  return kept;
}

/** Those that join a violation's two ends come first, then reversals beside it, then other edges at its ends. */
function* changesFor(
  model: Model,
  graph: DeclaredGraph,
  violations: readonly TestedStatement[],
): Generator<Change> {
  const edges = namedEdges(graph);
  const present = new Set(edges.map(edgeKey));
  const joining = (one: string, other: string): Change[] => {
    const [a, b] = [one, other].sort();
    const all: NamedEdge[] = [
      { from: a, kind: '->', to: b },
      { from: b, kind: '->', to: a },
      { from: a, kind: '<->', to: b },
    ];
    return all
      .filter((edge) => a !== b && !present.has(edgeKey(edge)))
      .map(formatEdge)
      .map((edge) => ({ title: `Add ${edge}`, edits: () => addToGraph(model, graph, [edge]) }));
  };
  const cases = violations.map(({ asked: { kind, a, b, given } }) => {
    const experiment = kind === 'invariance' ? experimentsIn(model, graph).get(b) : undefined;
    const far = kind === 'invariance' ? (experiment ? targetOf(experiment) : []) : [b];
    return { a, far, given, experiment, ends: kind === 'invariance' ? [a] : [a, b] };
  });
  const { names } = graph.structure;
  const parentsOf = (node: string): string[] =>
    edges.filter(({ kind, to }) => kind === '->' && to === node).map(({ from }) => from);

  for (const { a, far, experiment } of cases) {
    if (experiment) for (const node of [a, ...parentsOf(a)]) yield* targeting(model, graph, experiment, node);
    for (const node of far) yield* joining(a, node);
  }
  for (const { a, far, given } of cases) {
    const near = new Set([a, ...far, ...given]);
    for (const edge of edges) {
      const reversed = { ...edge, from: edge.to, to: edge.from };
      if (edge.kind !== '->' || present.has(edgeKey(reversed))) continue;
      if (!near.has(edge.from) && !near.has(edge.to)) continue;
      const instead = [formatEdge(reversed)];
      yield {
        title: `Reverse ${formatEdge(edge)}`,
        edits: () => changeEdges(model, graph, [{ ...edge, instead, undo: [`remove ${instead[0]}`] }]),
      };
    }
  }
  for (const end of new Set(cases.flatMap(({ ends }) => ends)))
    for (const node of names) yield* joining(end, node);
}

/** A further target for a named experiment. Its rivals keep theirs, unless they extend this graph. */
function targeting(model: Model, graph: DeclaredGraph, experiment: Experiment, node: string): Change[] {
  const target = targetOf(experiment);
  if (!experiment.alias || target.includes(node)) return [];
  const name = labelOf(experiment);
  const { end } = experiment.target.at(-1)!.span;
  // A graph with no block has nowhere else to write it.
  const isLoose = model.graphs.length === 1 && partsOf(model, graph).at(-1)?.kind !== 'block';
  const isOwn = isLoose || (graph.experiments.length > 0 && contains(graph.span, experiment.span));
  const edits = (): Edit[] =>
    isOwn
      ? [insertion(end, `,${formatName(node)}`)]
      : addToGraph(model, graph, [`intervene ${formatTarget([...target, node])} as ${name}`]);
  return [{ title: `Let ${name} also hit ${formatName(node)}`, edits }];
}
