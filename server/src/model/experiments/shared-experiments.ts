import type { Span } from '../../syntax/diagnostic';
import { MODE_WORDS } from '../../syntax/keywords';
import type { Block } from '../../syntax/tree';
import type { BuiltGraph } from '../graphs/declared-graph';
import { retargets } from './default-targets';
import { asLocal, canTarget, checkAlias, checkList, checkTarget, fits, mentionOf } from './experiments';
import { readIntervention, showTarget, takesExperiments, targetOf } from './experiments';
import type { DeclaredGraph, Experiment, Mention, Setting } from '../model';
import { type Report, show, showAll } from '../report';
import { byName } from '../graphs/sources';

/** Says which graphs each top-level experiment skips. One that fits none is an error. */
export function checkTopLevel(
  experiments: readonly Experiment[],
  graphs: readonly BuiltGraph[],
  report: Report,
): void {
  for (const experiment of experiments) {
    const fitting = graphs.filter((graph) => fits(graph, experiment));
    checkAlias(experiment, fitting, report);
    if (fitting.length > 0) reportSkipped(experiment, graphs, report);
    else reportMisfit(experiment.target, experiment.span, graphs, report);
  }
}

function reportSkipped(experiment: Experiment, graphs: readonly BuiltGraph[], report: Report): void {
  const skipped = graphs.filter(
    (graph) => !graph.broken && !fits(graph, experiment) && !retargets(graph, experiment),
  );
  if (skipped.length === 0) return;
  const [first] = skipped;
  const lacking = targetOf(experiment).find((name) => !canTarget(first, name)) ?? '';
  let reason = `${show(first.name)} has no node ${show(lacking)}`;
  if (!takesExperiments(first)) reason = `${show(first.name)} is a ${first.kind}`;
  else if (first.structure.has(lacking))
    reason = `${show(lacking)} is a selection node of ${show(first.name)}`;
  report.add({
    code: 'experiment-skipped',
    severity: 'information',
    span: experiment.span,
    message: `${experiment.alias ? show(experiment.alias.name) : showTarget(targetOf(experiment))} is skipped for ${showAll(skipped.map(({ name }) => name))}: ${reason}`,
    hint: 'A top-level experiment applies to each graph and mag in which all of its nodes can be targets.',
  });
}

/** Blames the names that are missing from the graph that comes nearest to having them all. */
function reportMisfit(
  names: readonly Mention[],
  span: Span,
  graphs: readonly BuiltGraph[],
  report: Report,
): void {
  // The statement that could not be read may be the one that names them.
  if (graphs.some((graph) => graph.unread && names.every(({ name }) => graph.mayHave(name)))) return;
  let nearest: DeclaredGraph | undefined;
  let most = -1;
  for (const graph of graphs.filter(takesExperiments)) {
    const count = names.filter(({ name }) => graph.structure.has(name)).length;
    if (count > most) [nearest, most] = [graph, count];
  }
  if (!nearest) return report.error('unknown-node', span, 'there is no graph or mag for this to apply to');
  for (const mention of names) checkTarget(nearest, mention, report);
}

export function buildSettings(
  blocks: readonly Block[],
  graphs: readonly BuiltGraph[],
  truncated: boolean,
  report: Report,
): Setting[] {
  const settings = blocks.flatMap((block) => buildSetting(block, graphs, report) ?? []);
  const firsts = byName(settings);
  const repeated = new Set<string>();
  for (const setting of settings) {
    const first = firsts.get(setting.name)!;
    if (first === setting) continue;
    report.duplicate(setting.span, `there is already a setting called ${show(setting.name)}`, first.span);
    repeated.add(setting.name);
  }
  return settings.map((each) => (truncated || repeated.has(each.name) ? { ...each, broken: true } : each));
}

function buildSetting(block: Block, graphs: readonly BuiltGraph[], report: Report): Setting | undefined {
  const { keyword, name, parent } = block.header;
  const errors = report.errors;
  if (!name) {
    if (!block.broken) report.error('syntax', keyword, 'a setting needs a name, for ‘under’ to call it by');
    return undefined;
  }
  if (MODE_WORDS.includes(name.text.toLowerCase())) {
    report.error('reserved-name', name, `a setting cannot be called ${name.text}`);
  }
  if (parent)
    report.error('syntax', parent, 'only a graph can extend another', {
      hint: 'List the experiments again.',
    });
  let broken = block.broken;
  const listed = block.statements.flatMap((statement) => {
    if (statement.kind === 'intervention' && !statement.remove) return readIntervention(statement, report);
    if (statement.kind === 'invalid' || statement.kind === 'claim') broken = true;
    else report.error('syntax', statement, 'a setting holds only intervene statements');
    return [];
  });
  const experiments = checkList(listed.map(asLocal), report);
  if (experiments.length > 0) {
    const fitsAll = (graph: DeclaredGraph): boolean => experiments.every((each) => fits(graph, each));
    const fitting = experiments.some(({ alias }) => alias) ? graphs.filter(fitsAll) : [];
    for (const experiment of experiments) checkAlias(experiment, fitting, report);
    if (!graphs.some(fitsAll)) {
      reportMisfit(
        experiments.flatMap(({ target }) => target),
        name,
        graphs,
        report,
      );
      broken = true;
    }
  }
  return { ...mentionOf(name), experiments, broken: broken || report.errors > errors };
}
