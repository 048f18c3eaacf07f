import { comparableGroups } from '../../analysis/compare/comparable';
import { fits } from '../../model/experiments/experiments';
import type { DeclaredGraph, Model } from '../../model/model';
import type { Occurrence } from '../../model/names/occurrences';
import { show } from '../../model/report';
import type { Span } from '../../syntax/diagnostic';
import { MODE_WORDS } from '../../syntax/keywords';
import { excerpt } from '../../syntax/fixes';
import { lineOf as lineAt } from '../../syntax/text/lines';
import { quote } from '../../syntax/text/names';
import { named, scopeOf } from './navigation';
import { leaders } from './ties';

// Each function gives the reason why a rename would not be safe, if there is one.

const NOUNS = { node: 'a node', graph: 'a graph', setting: 'a setting', alias: 'an experiment' };

const lineOf = ({ text }: Model, { start }: Span): number => lineAt(text, start);

/** A broken statement may hold the name, or be what ties its graph to another that has it. */
export function hiddenUse(model: Model, here: Occurrence, all: readonly Occurrence[]): string | undefined {
  const { truncated, diagnostics } = model.tree;
  if (truncated) return 'This file is past a limit and was not read to its end, so nothing can be renamed.';
  const name = here.word.text;
  const elsewhere = inOtherFile(model, here, name);
  if (elsewhere) return `${elsewhere}, which a rename here cannot change.`;
  const unknown = here.kind !== 'graph' && here.kind !== 'setting' && unreadFile(model);
  if (unknown) return `Mend line ${lineOf(model, unknown)} first: its file may use ${show(name)}.`;
  if (diagnostics.length === 0) return undefined;
  const unread = unreadMention(model, name);
  if (unread || named(model, name).filter(({ kind }) => kind === here.kind).length === all.length)
    return unread;
  return `Fix the syntax error on line ${lineOf(model, diagnostics[0].span)} first: it may hide where else ${show(name)} is meant.`;
}

/** Says so if a `from` statement's file has the name, where it would mean the same as `here` or collide with it. */
function inOtherFile(model: Model, here: Occurrence, name: string): string | undefined {
  const graph = model.graphs.find((each) => {
    if (!each.origin || here.kind === 'setting') return false;
    if (here.kind === 'graph') return each === here.owner && each.origin.model.graphs.length > 1;
    const isTied = here.kind === 'node' && leaders(model).get(each) === scopeOf(model, here);
    if (here.kind === 'node' && here.word.text === name) return isTied && each.structure.has(name);
    const isNode = each.structure.has(name) && (isTied || here.kind !== 'node');
    return isNode || each.experiments.some(({ alias }) => alias?.name === name);
  });
  return graph && `${show(name)} is a name in "${excerpt(graph.origin!.name)}"`;
}

const unreadFile = ({ tree, graphs }: Model): Span | undefined =>
  tree.items.find(
    (item) =>
      item.kind === 'block' &&
      item.header.from &&
      !graphs.some(({ origin, span }) => origin && span.start === item.start),
  );

/** This reads the text itself, since the error may be that the name lacks its quotes. */
export function unreadMention(model: Model, name: string): string | undefined {
  const spellings = [name, quote(name).slice(1, -1)].map((each) =>
    each.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'),
  );
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${spellings.join('|')})(?![\\p{L}\\p{N}])`, 'u');
  const span = model.tree.items
    .flatMap((item) =>
      item.kind === 'block' ? [...(item.broken ? [item.header] : []), ...item.statements] : item,
    )
    .filter(({ kind }) => kind === 'invalid' || kind === 'header')
    .find(({ start, end }) => pattern.test(model.text.slice(start, end).normalize()));
  return (
    span && `Fix the syntax error on line ${lineOf(model, span)} first: that line may use ${show(name)}.`
  );
}

export function clash(model: Model, here: Occurrence, name: string): string | undefined {
  if (here.kind === 'setting' && MODE_WORDS.includes(name.toLowerCase()))
    return `A setting cannot be called ${name}: after “under”, that is a mode.`;
  if (here.kind === 'graph' && model.graphs.some((graph) => graph.name === name))
    return `There is already a graph called ${show(name)}.`;
  const elsewhere = inOtherFile(model, here, name);
  if (elsewhere) return `${elsewhere} already.`;
  const other = named(model, name).find((each) => collide(model, here, each));
  return other && `${show(name)} already names ${NOUNS[other.kind]}, on line ${lineOf(model, other.word)}.`;
}

function collide(model: Model, a: Occurrence, b: Occurrence): boolean {
  // After `under`, a name may stand for a setting or for an experiment.
  if ((a.kind === 'setting' && isDefault(b)) || (isDefault(a) && b.kind === 'setting')) return true;
  if (a.kind === 'graph' || a.kind === 'setting' || b.kind === 'graph' || b.kind === 'setting')
    return a.kind === b.kind;
  // In a claim, a name may stand for a node or for an experiment.
  if (a.kind !== b.kind || scopeOf(model, a) === scopeOf(model, b)) return true;
  // A list after `under` may hold both a name of its own and a declared one.
  return [a, b].some(isDefault) && [a, b].some(isBesideNames);
}

/** Whether it names one of the default targets, among which top-level and own experiments meet. */
const isDefault = (occurrence: Occurrence): boolean =>
  occurrence.kind === 'alias' && occurrence.owner === 'file';

function isBesideNames(occurrence: Occurrence): boolean {
  const owner = occurrence.kind === 'alias' && occurrence.owner;
  return typeof owner === 'object' && 'under' in owner && !!owner.under?.named.length;
}

/** A name that an unrelated graph has too can make the two comparable, or bring an experiment to one of them. */
export function changedReach(before: Model, after: Model, name: string): string | undefined {
  const old = new Map(after.graphs.map((graph, i) => [graph, before.graphs[i]]));
  const wasIn = new Map(
    comparableGroups(before.graphs).flatMap((group) => group.map((each) => [each, group])),
  );
  const groupOf = (graph: DeclaredGraph): unknown => wasIn.get(old.get(graph) as DeclaredGraph);
  for (const group of comparableGroups(after.graphs)) {
    const joined = group.find((graph) => groupOf(graph) !== groupOf(group[0]));
    if (joined)
      return `With a node ${show(name)} in both, ${show(group[0].name)} and ${show(joined.name)} would become comparable. If you mean that, edit the name in the text.`;
  }
  const earlier = sharedExperiments(before);
  for (const [i, experiment] of sharedExperiments(after).entries()) {
    if (!experiment.target.some((mention) => mention.name === name)) continue;
    const reached = after.graphs.find(
      (graph, j) => fits(graph, experiment) && !fits(before.graphs[j], earlier[i]),
    );
    if (reached)
      return `With the name ${show(name)}, the experiment on line ${lineOf(after, experiment.span)} would also apply to ${show(reached.name)}.`;
  }
  return undefined;
}

const sharedExperiments = ({ experiments, settings }: Model): Model['experiments'] =>
  experiments.concat(settings.flatMap((setting) => setting.experiments));
