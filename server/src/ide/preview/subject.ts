import { VIEW_NAMES, type ViewName } from '../../analysis/views/views';
import { targetOf } from '../../model/experiments/experiments';
import {
  defaultFamily,
  fits,
  formatFamily,
  formatList,
  OBSERVATIONAL,
  pairFamily,
  parseFamily,
} from '../../model/experiments/families';
import type { Claim, DeclaredGraph, Experiment, Family, Mode, Model } from '../../model/model';
import type { Picks } from '../../protocol/preview';
import { formatName, formatTarget } from '../../syntax/text/names';
import { type ClaimMarks, claimMarks } from './claim-marks';

/** What the picks stand for in one version of a document. */
export interface Subject {
  /** Without what no longer fits. */
  readonly picks: Picks;
  /** One, or two in source order. */
  readonly graphs: readonly DeclaredGraph[];
  readonly family: Family;
  /** The nodes of `do <…>`. Where there are any, the family is empty. */
  readonly cut: readonly string[];
  readonly view: ViewName;
  readonly claim?: Claim;
  readonly marks?: ClaimMarks;
  /** The file lacks a picked graph, or the picked setting does not fit. */
  readonly isIncomplete?: boolean;
  /** Why nothing can be drawn until the source is mended. */
  readonly fault?: string;
}

export const MODES: readonly Mode[] = ['soft', 'controlled', 'perfect'];

export const CUT = 'do ';
export const cutSetting = (target: readonly string[]): string => CUT + formatTarget(target);

export const claimText = ({ text }: Model, { span }: Claim): string => text.slice(span.start, span.end);

export const defaultsOf = (model: Model, graphs: readonly DeclaredGraph[]): Family =>
  graphs.length === 1 ? defaultFamily(model, graphs[0]) : pairFamily(model, graphs[0], graphs[1]);

export const fitsAll = (graphs: readonly DeclaredGraph[], experiments: readonly Experiment[]): boolean =>
  graphs.every((graph) => experiments.every((each) => fits(graph, each)));

/** The picks that give this family again, by name where it has one, so that they follow its edits. */
export function familyPicks(model: Model, graphs: readonly DeclaredGraph[], family: Family): Picks {
  const { mode, experiments } = family;
  const isSame = (others: readonly Experiment[]): boolean =>
    others.length === experiments.length && others.every((each, i) => isSameExperiment(each, experiments[i]));
  if (isSame(defaultsOf(model, graphs).experiments)) return { setting: undefined, mode };
  if (experiments.length === 0) return { setting: '<>', mode };
  const named = model.settings.find((setting) => isSame(setting.experiments));
  if (named) return { setting: formatName(named.name), mode };
  return { setting: formatList(experiments), mode };
}

/** One that several graphs name is put together anew for each family. */
const isSameExperiment = (a: Experiment, b: Experiment): boolean =>
  a === b || (a.perfect === b.perfect && a.span === b.span && a.alias === b.alias);

/** The file must have a graph. */
export function subjectOf(model: Model, picks: Picks): Subject {
  const claim =
    picks.claim === undefined
      ? undefined
      : model.claims.find((each) => claimText(model, each) === picks.claim);
  const ofClaim = claim && claimSubject(model, claim, picks);
  if (ofClaim) return ofClaim;

  const graph = model.graphs.find(({ name }) => name === picks.graph) ?? model.graphs[0];
  const other = model.graphs.find((each) => each.name === picks.against && each !== graph);
  const graphs = model.graphs.filter((each) => each === graph || each === other);
  const view = VIEW_NAMES.find((name) => name === picks.view) ?? 'igraph';
  const kept = { ...picks, graph: graph.name, against: other?.name, view };
  const isCut = picks.setting?.startsWith(CUT);
  const read = readSetting(model, graphs, isCut ? picks.setting?.slice(CUT.length) : picks.setting);
  const lacks = (name?: string): boolean => name !== undefined && !graphs.some((each) => each.name === name);
  const isIncomplete = lacks(picks.graph) || lacks(picks.against) || (!!picks.setting && !read);
  const plain = { graphs, view, family: OBSERVATIONAL, cut: [], isIncomplete };

  const culprit = culpritOf(model, graphs, picks.setting);
  if (culprit)
    return { ...plain, picks: kept, fault: `${culprit} has an error. The picture waits until it is mended.` };

  const settled = { ...kept, claim: undefined };
  if (isCut && read?.experiments.length === 1 && !other && isAsWritten(view))
    return { ...plain, picks: settled, cut: targetOf(read.experiments[0]) };

  const { mode, experiments } = (isCut ? undefined : read) ?? defaultsOf(model, graphs);
  const family = { mode: MODES.find((each) => each === picks.mode) ?? mode, experiments };
  const chosen = { ...settled, ...familyPicks(model, graphs, family) };
  // Each pair of targets gives a node, so the language limits their number. The graphs must also agree on them.
  const limit =
    family.mode === 'controlled'
      ? parseFamily(model, graphs[0], formatFamily(family), graphs.slice(1))
      : undefined;
  if (limit?.kind === 'error') return { ...plain, picks: chosen, fault: limit.message };
  return { ...plain, picks: chosen, family };
}

/** Whether a view has the very paths of the declared graph. */
export const isAsWritten = (view: ViewName): boolean => view === 'igraph' || view === 'graph';

function claimSubject(model: Model, claim: Claim, picks: Picks): Subject | undefined {
  const { question } = claim;
  if (question.kind === 'error' || claim.graphs.length === 0) return undefined;
  const graphs = model.graphs.filter((graph) => claim.graphs.includes(graph));
  const graph = graphs.find(({ name }) => name === picks.graph) ?? graphs[0];
  const { family } = question;
  const marks = claimMarks(question);
  const { cut = [] } = marks;
  const settled: Picks = {
    ...picks,
    graph: graph.name,
    against: graphs.find((each) => each !== graph)?.name,
    view: 'igraph',
    asked: undefined,
    ...familyPicks(model, graphs, family),
    ...(cut.length > 0 && { setting: cutSetting(cut) }),
  };
  return { picks: settled, graphs, family, cut, view: 'igraph', claim, marks };
}

function culpritOf(model: Model, graphs: readonly DeclaredGraph[], setting?: string): string | undefined {
  const graph = graphs.find(({ broken }) => broken);
  if (graph) return formatName(graph.name);
  if (!setting) return model.brokenExperiments ? 'An experiment' : undefined;
  const isBroken = model.settings.some(({ name, broken }) => broken && formatName(name) === setting);
  return isBroken ? `The setting ${setting}` : undefined;
}

function readSetting(model: Model, graphs: readonly DeclaredGraph[], text?: string): Family | undefined {
  const parsed = text ? parseFamily(model, graphs[0], text, graphs.slice(1)) : undefined;
  return parsed?.kind === 'family' && fitsAll(graphs, parsed.family.experiments) ? parsed.family : undefined;
}
