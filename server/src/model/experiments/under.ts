import { memo } from '../../base/memo';
import { preferred, replace } from '../../syntax/fixes';
import { MODE_WORDS } from '../../syntax/keywords';
import { formatTarget } from '../../syntax/text/names';
import { limitError, LIMITS } from '../../syntax/limits/limits';
import { spanOf, type Under, type Word } from '../../syntax/tree';
import { byAlias, defaultFamily, familyOf, groupFamily, namedAmong, namedIn } from './default-targets';
import {
  asLocal,
  canTarget,
  checkFit,
  checkList,
  checkOwnMode,
  labelOf,
  readExperiments,
  fits,
  reportClassOfGraphs,
  takesExperiments,
} from './experiments';
import type { DeclaredGraph, Experiment, Family, Mode, Model, Setting } from '../model';
import { groupByTarget } from './omega';
import { type Report, show, showAll } from '../report';
import { isDisputed } from './rival-targets';
import { byName } from '../graphs/sources';

export type Declared = Pick<Model, 'graphs' | 'experiments' | 'brokenExperiments' | 'settings'>;

/** Why a claim cannot be asked, where the diagnostic stands elsewhere in the file. */
export interface Blocked {
  readonly kind: 'error';
  readonly reason: string;
}

export const blocked = (reason: string): Blocked => ({ kind: 'error', reason });

export const BROKEN = blocked('a top-level experiment has an error');

/** The family that a claim about these graphs is asked under. Faults in the clause itself go to the report. */
export function resolveUnder(
  under: Under | undefined,
  graphs: readonly DeclaredGraph[],
  declared: Declared,
  report: Report,
): Family | Blocked {
  let family: Family | Blocked;
  if (under?.experiments) family = listUnder(under, graphs, declared, report);
  else if (under?.setting) family = nameUnder(under.setting, graphs, declared, report);
  else if (declared.brokenExperiments && graphs.every(takesExperiments)) family = BROKEN;
  else family = graphs.length === 1 ? defaultFamily(declared, graphs[0]) : groupFamily(declared, graphs);
  if (!under || 'reason' in family) return family;

  const { experiments } = family;
  const classOfGraphs = graphs.find((graph) => !takesExperiments(graph));
  if (classOfGraphs && experiments.length > 0) reportClassOfGraphs(classOfGraphs, under, report);
  else if (under.experiments) {
    for (const each of experiments) if (!each.alias || each.local) checkFit(each, graphs, report);
  }
  if (under.mode?.text === 'controlled') checkControlled(under, experiments, graphs, report);
  return under.mode ? { mode: under.mode.text as Mode, experiments } : family;
}

function listUnder(
  { experiments = [], named }: Under,
  graphs: readonly DeclaredGraph[],
  declared: Declared,
  report: Report,
): Family | Blocked {
  const written = checkList(readExperiments(experiments, undefined, report).map(asLocal), report);
  if (named.length === 0) return familyOf(written);
  if (declared.brokenExperiments) return BROKEN;
  const placed = written.map((experiment) => ({ experiment, start: experiment.span.start }));
  const seen = new Map([...byAlias(written)].map(([name, { alias }]) => [name, alias!.span]));
  for (const { mode, name } of named) {
    checkOwnMode(mode, report);
    const first = seen.get(name.text);
    if (first) report.duplicate(name, `${show(name.text)} is in this list twice`, first);
    seen.set(name.text, spanOf(name));
    const found = experimentCalled(name, graphs, declared, report);
    if (!found) continue;
    const perfect = mode ? mode.text === 'perfect' : found.perfect;
    const experiment = perfect === found.perfect ? found : { ...found, perfect, softened: !perfect };
    placed.push({ experiment, start: name.start });
  }
  return familyOf(placed.sort((a, b) => a.start - b.start).map(({ experiment }) => experiment));
}

/** The experiment that a name after `under` or `do` stands for. If there is none, the report says why. */
export function experimentCalled(
  word: Word,
  graphs: readonly DeclaredGraph[],
  declared: Declared,
  report: Report,
): Experiment | undefined {
  const found = namedAmong(declared, graphs, word.text);
  if (found && graphs.every((graph) => fits(graph, found))) return found;
  const name = show(word.text);
  const lacking = graphs.filter((graph) => !namedIn(declared, graph, word.text));
  const classOfGraphs = lacking.find((graph) => !takesExperiments(graph));
  if (!isExperiment(declared, word.text)) {
    const message = settingsByName(declared.settings).has(word.text)
      ? `${name} is a setting, so it stands alone after ‘under’`
      : `there is no experiment called ${name}`;
    reportUnknown(word, message, graphs, experimentNames(declared, graphs), report);
  } else if (classOfGraphs) reportClassOfGraphs(classOfGraphs, word, report);
  else {
    const message = `${name} has no target in ${showAll(lacking.map((graph) => graph.name))}`;
    report.error('unknown-setting', word, message, {
      hint: `Give it one there with: intervene <…> as ${name}.`,
    });
  }
  return undefined;
}

const ownNames = memo(
  (graphs: readonly DeclaredGraph[]) =>
    new Set(graphs.flatMap((graph) => [...byAlias(graph.experiments).keys()])),
);

/** Whether a block or the top level declares an experiment of this name. */
export const isExperiment = ({ experiments, graphs }: Declared, name: string): boolean =>
  byAlias(experiments).has(name) || ownNames(graphs).has(name);

export const experimentNames = (declared: Declared, graphs: readonly DeclaredGraph[]): string[] => [
  ...new Set(graphs.flatMap((graph) => [...byAlias(defaultFamily(declared, graph).experiments).keys()])),
];

function reportUnknown(
  word: Word,
  message: string,
  graphs: readonly DeclaredGraph[],
  known: readonly string[],
  report: Report,
): void {
  if (graphs[0].structure.indexOf(word.text) < 0)
    return report.unknown('unknown-setting', word, message, known);
  const fix = replace(`Write <${show(word.text)}>`, word, formatTarget([word.text]));
  report.error('unknown-setting', word, `${message}: a target needs its brackets`, {
    fixes: () => [preferred(fix)],
  });
}

function checkControlled(
  under: Under,
  experiments: readonly Experiment[],
  graphs: readonly DeclaredGraph[],
  report: Report,
): void {
  const disputed = experiments.find((each) => isDisputed(each, graphs));
  if (disputed) {
    const message = `‘controlled’ has no answer here: the graphs give ${labelOf(disputed)} different targets`;
    report.error('syntax', under, message, {
      hint: 'It compares experiments by the nodes that they share, so the graphs must agree on those.',
    });
  }
  const targets = [...groupByTarget(experiments).values()];
  // Each target is part of one difference for each of the others.
  const edges = targets.length * targets.reduce((sum, [{ target }]) => sum + target.length, 0);
  if (targets.length > LIMITS.controlledTargets) {
    report.add(limitError(spanOf(under), LIMITS.controlledTargets, 'distinct targets under ‘controlled’'));
  } else if (edges > LIMITS.edges) {
    report.add(limitError(spanOf(under), LIMITS.edges, 'edges in a graph'));
  }
}

const settingsByName = memo(byName<Setting>);
const wordsAfterUnder = memo((settings: readonly Setting[]) => [
  ...settings.map(({ name }) => name),
  ...MODE_WORDS,
]);

/** A name that stands alone is a setting's, or else an experiment's. */
function nameUnder(
  word: Word,
  graphs: readonly DeclaredGraph[],
  declared: Declared,
  report: Report,
): Family | Blocked {
  const setting = settingsByName(declared.settings).get(word.text);
  if (setting) return settingUnder(word, setting, graphs, report);
  if (isExperiment(declared, word.text)) {
    if (declared.brokenExperiments) return BROKEN;
    const found = experimentCalled(word, graphs, declared, report);
    return found ? familyOf([found]) : blocked(`${show(word.text)} does not apply`);
  }
  const names = experimentNames(declared, graphs);
  const message = `there is no setting ${names.length > 0 ? 'or experiment ' : ''}called ${show(word.text)}`;
  const words = wordsAfterUnder(declared.settings);
  reportUnknown(word, message, graphs, names.length > 0 ? [...words, ...names] : words, report);
  return blocked(message);
}

function settingUnder(
  word: Word,
  setting: Setting,
  graphs: readonly DeclaredGraph[],
  report: Report,
): Family | Blocked {
  if (setting.broken) return blocked(`the setting ${show(setting.name)} has an error`);
  for (const graph of graphs) {
    const misfit = setting.experiments
      .flatMap(({ target }) => target)
      .find(({ name }) => !canTarget(graph, name));
    if (!misfit) continue;
    const absent = !graph.structure.has(misfit.name);
    const message = `${show(setting.name)} targets ${show(misfit.name)}, which is ${absent ? 'not a' : 'a selection'} node of ${show(graph.name)}`;
    const related = [{ span: misfit.span, message: 'it is a target here' }];
    report.error(absent ? 'unknown-node' : 'selection-target', word, message, { related });
    return blocked(message);
  }
  return settingFamily(setting);
}

export const settingFamily = memo((setting: Setting): Family => familyOf(setting.experiments));
