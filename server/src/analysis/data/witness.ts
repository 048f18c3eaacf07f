// Which of two rivals the data side with, on the statement that tells them apart.
import { guarded, Job } from '../../base/job';
import { memo } from '../../base/memo';
import { type None, none } from '../../base/none';
import type { Search } from '../../base/search';
import { fits, takesExperiments, targetKey, targetOf } from '../../model/experiments/experiments';
import type { DeclaredGraph, Experiment, Model } from '../../model/model';
import { formatName, formatTarget } from '../../syntax/text/names';
import type { NamedWitness } from '../compare/pair';
import type { FileContext } from '../lists/list';
import { soundBinding } from './binding';
import { type Dataset, datasetOf, wishesOf } from './dataset';
import type { Statement, TestedStatement } from './findings';
import { impliedBy } from './implied';
import { experimentsIn } from './regimes';
import { Tester } from './tester';

const jobsOf = memo((model: Model) =>
  memo((witness: NamedWitness) => new Job(guarded(test(model, witness), none))),
);

/** One test, with no correction. If it is refuted, the data side with `failsIn`. */
export const testWitness = ({ model }: FileContext, witness: NamedWitness): Job<TestedStatement | None> =>
  jobsOf(model)(witness);

function* test(model: Model, witness: NamedWitness): Search<TestedStatement | None> {
  const data = yield* datasetOf(model);
  if (data.kind === 'none') return data;
  const [holder, rival] = [witness.holdsIn, witness.failsIn].map((name) =>
    model.graphs.find((graph) => graph.name === name)!,
  );
  const known = experimentsBeside(model, holder, rival);
  const holderImplies = impliedBy(holder, known);
  const rivalImplies = impliedBy(rival, experimentsBeside(model, rival, holder));
  const statement = statementOf(witness, holder, known, data);
  if (statement.kind === 'none') return statement;
  if (holderImplies(statement) !== true || rivalImplies(statement) !== false)
    return none('it does not tell the graphs apart within the regimes of the data');

  const nodes = [statement.a, statement.b, ...statement.given];
  const [ours, theirs] = [holder, rival].map((graph) =>
    wishesOf(graph).filter(({ node }) => nodes.includes(node)),
  );
  if (JSON.stringify(ours) !== JSON.stringify(theirs))
    return none('the graphs give its nodes different columns');
  const binding = yield* soundBinding(data, wishesOf(holder));
  if ('reason' in binding) return binding;
  const findings = yield* new Tester(data, binding.variables, model.data.options).test([statement]);
  if ('reason' in findings) return findings;
  const { tests, untested } = findings;
  if (tests.length === 0) return none(untested[0].reason);
  if (statement.kind === 'experiments' && !holderImplies({ ...statement, given: [] }))
    return none(
      'selection relates the two experiments, so the rows cannot show that they were assigned independently',
    );
  return tests[0];
}

function statementOf(
  { a, b, given: conditions, about }: NamedWitness,
  { structure, name: graph }: DeclaredGraph,
  known: ReadonlyMap<string, Experiment>,
  { regimes }: Dataset,
): Statement | None {
  const isNode = (name: string): boolean => structure.has(name);
  // Within one regime, the other experiments are held fixed already.
  const given = conditions.filter(isNode).sort();
  const withRows = [...known].filter(([name]) => regimes.has(name));
  if ('label' in about) {
    const target = targetKey(about.kind === 'cut' ? about.target : about.targets.get(graph)!);
    const cutting = withRows.filter(([, each]) => each.perfect && targetKey(targetOf(each)) === target);
    const [name] = cutting.find(([label]) => label === about.label) ?? cutting.at(0) ?? [];
    if (name === undefined) return none(`there are no rows under a perfect ${about.label}`);
    const [first, second] = [a, b].sort();
    return { kind: 'independence', a: first, b: second, given, under: [name] };
  }
  const regimeOf = (omega: string): string =>
    known.has(formatName(omega))
      ? formatName(omega)
      : ([...withRows, ...known].find(([, each]) => formatTarget(targetOf(each)) === omega)?.[0] ??
        (omega.startsWith('<') ? omega : formatName(omega)));
  const [first, second] = [a, b].sort((x, y) => +isNode(y) - +isNode(x) || (x < y ? -1 : 1));
  const omegas = [first, second].filter((name) => !isNode(name)).map(regimeOf);
  const unknown = omegas.find((name) => !known.has(name));
  if (unknown !== undefined) return none(`there are no rows under ${unknown}`);
  if (omegas.length === 2) return { kind: 'experiments', a: omegas[0], b: omegas[1], given, under: [] };
  if (omegas.length === 1) return { kind: 'invariance', a: first, b: omegas[0], given, under: [] };
  const soft = regimes.has('<>') ? undefined : withRows.find(([, { perfect }]) => !perfect);
  return { kind: 'independence', a: first, b: second, given, under: soft ? [soft[0]] : [] };
}

/** In a comparison, a graph that lacks an experiment takes its rival's target. */
function experimentsBeside(
  model: Model,
  graph: DeclaredGraph,
  rival: DeclaredGraph,
): ReadonlyMap<string, Experiment> {
  if (!takesExperiments(graph.memberOf ?? graph)) return new Map();
  const borrowed = [...experimentsIn(model, rival)].filter(([, each]) => fits(graph, each));
  return new Map([...borrowed, ...experimentsIn(model, graph)]);
}
