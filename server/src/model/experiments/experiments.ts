// Experiments and their targets. `default-targets` and `under` choose the family that a question is asked under.
import { memo } from '../../base/memo';
import { SELECTION } from '../../graph/mixed-graph';
import type { Span } from '../../syntax/diagnostic';
import { excerpt } from '../../syntax/fixes';
import { limitError, LIMITS } from '../../syntax/limits/limits';
import { formatName, formatTarget } from '../../syntax/text/names';
import { type ExperimentSyntax, type Intervention, spanOf, type Word } from '../../syntax/tree';
import { checkCostPlaces, readCost } from './costs';
import type { DeclaredGraph, Experiment, Mention } from '../model';
import { type Report, show } from '../report';

export const mentionOf = (word: Word): Mention => ({ name: word.text, span: spanOf(word) });

export const targetOf = memo((experiment: Experiment): readonly string[] =>
  experiment.target.map(({ name }) => name),
);

export const showTarget = (names: readonly string[]): string => excerpt(formatTarget(names));

/** The same for the same set of names. No name holds a line break. */
export const targetKey = (names: readonly string[]): string => [...new Set(names)].sort().join('\n');

export const keyOf = memo((experiment: Experiment): string => targetKey(targetOf(experiment)));

export function checkOwnMode(word: Word | undefined, report: Report): void {
  if (word?.text !== 'controlled') return;
  const message = '‘controlled’ is about all the experiments together, so it comes right after ‘under’';
  report.error('syntax', word, message);
}

/** `<>` gives none. `mode` holds where a target has none of its own. */
export function readExperiments(
  list: readonly ExperimentSyntax[],
  mode: Word | undefined,
  report: Report,
): Experiment[] {
  for (const word of [mode, ...list.map((each) => each.mode)]) checkOwnMode(word, report);
  return list.flatMap(({ mode: own, target, alias, attributes }) => {
    if (target.names.length === 0) {
      if (alias) report.error('syntax', alias, '<> adds no node, so it takes no name');
      if (attributes) report.error('syntax', attributes, '<> is observation alone, so it takes no cost');
      return [];
    }
    const distinct = new Map<string, Mention>();
    for (const word of target.names) if (!distinct.has(word.text)) distinct.set(word.text, mentionOf(word));
    const perfect = (own ?? mode)?.text === 'perfect';
    const cost = attributes && readCost(attributes, report);
    return {
      ...(cost !== undefined && { cost }),
      target: [...distinct.values()],
      perfect,
      alias: alias && mentionOf(alias),
      span: spanOf(target),
    };
  });
}

export function readIntervention(statement: Intervention, report: Report): Experiment[] {
  checkCostPlaces(statement, report);
  return readExperiments(statement.experiments, statement.mode, report);
}

/** Cuts a list that is past the limit, and reports `as` names that it uses twice. */
export function checkList(experiments: Experiment[], report: Report): Experiment[] {
  const [lost] = experiments.splice(LIMITS.experiments);
  if (lost) report.add(limitError(lost.span, LIMITS.experiments, 'experiments in one list'));
  const seen = new Map<string, Span>();
  for (const { alias } of experiments) {
    if (!alias) continue;
    const first = seen.get(alias.name);
    if (first)
      report.duplicate(alias.span, `there is already an experiment called ${show(alias.name)}`, first);
    else seen.set(alias.name, alias.span);
  }
  return experiments;
}

/** A `cpdag` or a `pag` is a whole class of graphs, whose members respond differently to an experiment. */
export const takesExperiments = ({ kind }: DeclaredGraph): boolean => kind !== 'cpdag' && kind !== 'pag';

export function canTarget({ structure }: DeclaredGraph, name: string): boolean {
  const node = structure.indexOf(name);
  return node >= 0 && structure.graph.status[node] !== SELECTION;
}

export const fits = (graph: DeclaredGraph, experiment: Experiment): boolean =>
  takesExperiments(graph) &&
  (experiment.rivals?.has(graph.name) ?? experiment.target.every(({ name }) => canTarget(graph, name)));

/** For the experiments of a setting or a claim, whose names mean nothing outside it. */
export const asLocal = (experiment: Experiment): Experiment =>
  experiment.alias ? { ...experiment, local: true } : experiment;

/** What a message calls it: its name, or else its target. */
export const labelOf = (experiment: Experiment): string =>
  experiment.alias ? formatName(experiment.alias.name) : formatTarget(targetOf(experiment));

/** What follows `do` in a claim that cuts its target. */
export const cutLabelOf = (experiment: Experiment): string =>
  experiment.local ? formatTarget(targetOf(experiment)) : labelOf(experiment);

export function reportClassOfGraphs(graph: DeclaredGraph, span: Span, report: Report): void {
  report.error(
    'class-of-graphs',
    span,
    `${show(graph.name)} is a ${graph.kind}, which takes no experiments`,
    {
      hint: 'It stands for many graphs, which respond differently, so write the one that you mean as a graph.',
    },
  );
}

/** Says why a name cannot be a target in this graph, if it cannot. */
export function checkTarget(graph: DeclaredGraph, { name, span }: Mention, report: Report): void {
  if (canTarget(graph, name)) return;
  const node = graph.structure.indexOf(name);
  if (node < 0) return reportUnknownNode(graph, { text: name, ...span }, report);
  report.error(
    'selection-target',
    span,
    `${show(name)} is a selection node of ${show(graph.name)}, so it cannot be a target`,
    {
      related: [{ span: graph.nodeSpan(node), message: `${show(name)} is first named here` }],
    },
  );
}

function reportUnknownNode(graph: DeclaredGraph, word: Word, report: Report): void {
  report.unknown(
    'unknown-node',
    word,
    `${show(graph.name)} has no node ${show(word.text)}`,
    graph.structure.names,
  );
}

/** In a claim, such a name could mean either. */
export function checkAlias({ alias }: Experiment, graphs: readonly DeclaredGraph[], report: Report): void {
  const graph = alias && graphs.find(({ structure }) => structure.has(alias.name));
  if (!graph) return;
  const message = `${show(alias.name)} is a node of ${show(graph.name)}, so it cannot name an experiment`;
  report.duplicate(alias.span, message, graph.nodeSpan(graph.structure.indexOf(alias.name)));
}

/** Reports whatever keeps an experiment from applying to all of these graphs. */
export function checkFit(experiment: Experiment, graphs: readonly DeclaredGraph[], report: Report): void {
  for (const mention of experiment.target) {
    const graph = graphs.find((each) => !canTarget(each, mention.name));
    if (graph) checkTarget(graph, mention, report);
  }
  checkAlias(experiment, graphs, report);
}
