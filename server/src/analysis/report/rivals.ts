// The other graphs: how each differs, what tells it apart, and which experiment would.
import type { Search } from '../../base/search';
import { formatEdge, namedEdges } from '../../model/edits/edge-edits';
import { labelOf, targetOf } from '../../model/experiments/experiments';
import { groupFamily } from '../../model/experiments/default-targets';
import { defaultFamily } from '../../model/experiments/families';
import type { DeclaredGraph, Family, Model } from '../../model/model';
import { edgeKey } from '../../protocol/edges';
import { formatName } from '../../syntax/text/names';
import type { Analysis } from '../analysis';
import { assumptions } from '../assumptions';
import { answerEquivalent } from '../claims/equivalent';
import { fitJob } from '../compare/fit';
import type { NamedWitness } from '../compare/pair';
import { testWitness } from '../data/fit';
import { figuresOf } from '../data/wording';
import { nextStep } from '../design/next-step';
import { planNotes } from '../design/wording';
import { disputeOf } from '../effect/disputes';
import { describeFamily } from '../regime';
import { inWords, namesInWords, type Writer } from './writer';

const MOST_RIVALS = 12;
export const MOST_EXPERIMENTS = 12;
/** A plan for more can take long, and would fill pages. */
const MOST_PLANNED = 50;

const written = (graph: DeclaredGraph): DeclaredGraph => graph.memberOf ?? graph;

/** What `one` has and `other` lacks: its edges, and the targets of its experiments. */
function onlyIn(model: Model, one: DeclaredGraph, other: DeclaredGraph): string[] {
  const known = new Set(namedEdges(other).map(edgeKey));
  const edges = namedEdges(one).filter((edge) => !known.has(edgeKey(edge)));
  const hits = (graph: DeclaredGraph): string[] =>
    defaultFamily(model, graph).experiments.flatMap((each) =>
      each.alias ? `${labelOf(each)} acting on ${namesInWords(targetOf(each).toSorted())}` : [],
    );
  return [...edges.map(formatEdge), ...hits(one).filter((each) => !hits(other).includes(each))];
}

function describeChange(model: Model, graph: DeclaredGraph, rival: DeclaredGraph): string {
  const [added, dropped] = [onlyIn(model, rival, graph), onlyIn(model, graph, rival)];
  const name = formatName(rival.name);
  if (added.length > 0 && dropped.length > 0)
    return `${name} has ${inWords(added)} in place of ${inWords(dropped)}`;
  if (added.length > 0) return `${name} adds ${inWords(added)}`;
  return dropped.length > 0 ? `${name} lacks ${inWords(dropped)}` : `${name} has the same edges`;
}

function inPlainWords({ a, b, given, about }: NamedWitness, { structure }: DeclaredGraph): string {
  const isNode = (name: string): boolean => structure.has(name);
  const show = (name: string): string => (isNode(name) ? formatName(name) : `the experiment ${name}`);
  const [first, second] = isNode(a) ? [a, b] : [b, a];
  const relation = isNode(first) && !isNode(second) ? 'is unchanged by' : 'is independent of';
  const condition = given.length > 0 ? ` given ${inWords(given.map(show))}` : '';
  return `${show(first)} ${relation} ${show(second)}${condition}${'label' in about ? `, once ${about.label} is fixed` : ''}`;
}

function* describePair(
  out: Writer,
  analysis: Analysis,
  pair: readonly [DeclaredGraph, DeclaredGraph],
  families: readonly Family[],
  main: string,
): Search<string[]> {
  const [graph, rival] = pair;
  const same: string[] = [];
  const different: string[] = [];
  for (const family of families) {
    const { verdict, explanation, witness } = yield* answerEquivalent(
      analysis.compare(graph, rival, family),
      family,
      fitJob(analysis.jobs, pair),
    );
    out.assume(assumptions(pair, family));
    const where = describeFamily(family, MOST_EXPERIMENTS);
    if (verdict === 'true') same.push(where);
    else if (!witness) different.push(`Compared ${where}, they are ${explanation}`);
    else {
      different.push(
        `The two graphs differ ${where}: only ${formatName(witness.holdsIn)} implies that ${inPlainWords(witness, graph)}`,
      );
      const test =
        analysis.model.data.sources.length > 0 ? yield* testWitness(analysis, witness).wait() : undefined;
      if (test && 'item' in test)
        different.push(
          `The data ${test.item.refuted ? 'reject' : 'do not reject'} that statement (${figuresOf(test.item)})`,
        );
    }
    if (verdict === 'false') break;
  }
  const dispute = same.length > 0 ? yield* disputeOf(analysis.jobs, pair) : undefined;
  return [
    ...(same.length > 0 ? [`It is equivalent to ${formatName(main)} ${inWords(same)}`] : []),
    ...(dispute ? [`Yet they disagree about the effect: ${dispute}`] : []),
    ...different,
  ];
}

export function* writeRivals(out: Writer, analysis: Analysis, declared: DeclaredGraph): Search<void> {
  const { model } = analysis;
  if (model.graphs.length < 2) return;
  const group = analysis.comparable().find((each) => each.some((one) => written(one) === declared)) ?? [];
  const graph = group.find((each) => written(each) === declared);
  const rivals = group.filter((each) => each !== graph);
  const compared = new Set([declared, ...group.map(written)]);
  const others = model.graphs.filter((each) => !compared.has(each));
  out.heading('Rival graphs');
  if (graph && rivals.length > 0) {
    out.paragraph(
      `Two graphs are equivalent if they imply the same conditional independencies and, under experiments, the same invariances ${out.cite('equivalence')}`,
      'No test of those can then choose between them',
    );
    const items: string[][] = [];
    for (const rival of rivals.slice(0, MOST_RIVALS)) {
      const families = analysis
        .comparisons()
        .items.filter(({ graphs }) => graphs.includes(graph) && graphs.includes(rival))
        .map(({ family }) => family);
      const pair = [graph, rival].sort((a, b) => a.span.start - b.span.start) as [
        DeclaredGraph,
        DeclaredGraph,
      ];
      const verdicts = yield* describePair(out, analysis, pair, families, declared.name);
      items.push([describeChange(model, declared, written(rival)), ...verdicts]);
    }
    out.list(items);
    yield* writePlan(
      out,
      analysis,
      group.filter(({ memberOf }) => !memberOf),
    );
  }
  out.paragraph(
    rivals.length > MOST_RIVALS && `These are the first ${MOST_RIVALS} of ${rivals.length} rivals`,
    others.length > 0 &&
      `Not compared, as they have other measured variables or an error: ${namesInWords(others.map(({ name }) => name))}`,
  );
}

function* writePlan(out: Writer, analysis: Analysis, graphs: readonly DeclaredGraph[]): Search<void> {
  if (graphs.length < 2 || graphs.length > MOST_PLANNED || analysis.model.brokenExperiments) return;
  const step = yield* nextStep(analysis, graphs, groupFamily(analysis.model, graphs));
  if (step.kind !== 'step') return out.paragraph(`No further experiment was planned, as ${step.reason}`);
  const { experiments, classes, unsplit } = step.plan;
  if (experiments.length + unsplit.length === 0) return;
  const each = experiments.map(
    ({ target, perfect }) => `a ${perfect ? 'perfect' : 'soft'} experiment on ${namesInWords(target)}`,
  );
  const gain = unsplit.length === 0 ? 'tell apart' : `part into ${classes.length} classes`;
  out.paragraph(
    each.length > 0 &&
      `To ${gain} ${namesInWords(step.graphs.map(({ name }) => name))}, it takes ${inWords(each)}`,
    ...planNotes(step, MOST_RIVALS),
  );
  out.assume(assumptions(step.graphs, step.plan.family));
}
