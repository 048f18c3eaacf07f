// Picks name graphs, settings and nodes, so they must be carried over the edits that rename or remove those.
import type { Model } from '../../../model/model';
import type { Declared, Picks } from '../../../protocol/preview';
import { parseUnder } from '../../../syntax/parse';
import { formatName } from '../../../syntax/text/names';
import { CUT, subjectOf } from '../subject';

export const declaredIn = ({ graphs, settings }: Model): Declared => ({
  graphs: graphs.map(({ name }) => name),
  settings: settings.map(({ name }) => formatName(name)),
});

/** One name that has changed in its place is a rename. */
function renaming(before: readonly string[], now: readonly string[]): (name?: string) => string | undefined {
  const changed = before.length === now.length ? before.filter((name, i) => name !== now[i]) : [];
  const isRename = changed.length === 1 && !now.includes(changed[0]);
  return (name) => (isRename && name === changed[0] ? now[before.indexOf(name)] : name);
}

/** The picks under the names that their graphs and setting have now, or undefined if those are the same. */
export function renamed(picks: Picks, before: Declared, now: Declared): Picks | undefined {
  const [graph, setting] = [renaming(before.graphs, now.graphs), renaming(before.settings, now.settings)];
  const next = { graph: graph(picks.graph), against: graph(picks.against), setting: setting(picks.setting) };
  const earlier = picks.before && renamed(picks.before, before, now);
  const isSame =
    next.graph === picks.graph && next.against === picks.against && next.setting === picks.setting;
  return isSame && !earlier ? undefined : { ...picks, ...next, before: earlier ?? picks.before };
}

/** The picks with what they had lost, if the file has all of that again. */
export function regained(model: Model, picks: Picks): Picks {
  if (!picks.lost) return picks;
  const { graph, against, setting } = picks.lost;
  const whole = { ...picks, graph, against, setting, lost: undefined };
  const { isIncomplete, fault } = subjectOf(model, whole);
  return isIncomplete || fault ? picks : whole;
}

export function withNodeRenamed(picks: Picks, from: string, to: string): Picks {
  const inTargets = (text: string): string => {
    const under = parseUnder(text);
    const words = 'experiments' in under ? under.experiments?.flatMap(({ target }) => target.names) : [];
    return (words ?? [])
      .filter((word) => word.text === from)
      .reduceRight((rest, { start, end }) => rest.slice(0, start) + formatName(to) + rest.slice(end), text);
  };
  const node = (name: string): string => (name === from ? to : name.startsWith('<') ? inTargets(name) : name);
  const { asked, centre, setting, before } = picks;
  return {
    ...picks,
    asked: asked?.map(node),
    centre: centre && node(centre),
    setting: setting?.startsWith(CUT)
      ? CUT + inTargets(setting.slice(CUT.length))
      : setting && inTargets(setting),
    before: before && withNodeRenamed(before, from, to),
  };
}
