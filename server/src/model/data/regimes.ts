import type { Fix, Span } from '../../syntax/diagnostic';
import { preferred, replace } from '../../syntax/fixes';
import { formatTarget } from '../../syntax/text/names';
import { type OmegaTerm, spanOf, type Target, type TermSyntax, type Word } from '../../syntax/tree';
import { byAlias } from '../experiments/default-targets';
import { keyOf, labelOf, readExperiments, showTarget, targetKey } from '../experiments/experiments';
import type { Declared } from '../experiments/under';
import type { Experiment } from '../model';
import { type Report, show } from '../report';

/** Finds the experiment that a name or a target stands for, where no one graph is meant. */
export class Regimes {
  readonly experiments: Experiment[];

  constructor(
    private readonly model: Declared,
    hasData: boolean,
    private readonly report: Report,
    known?: readonly Experiment[],
  ) {
    this.experiments = known?.slice() ?? (hasData ? experimentsOf(model) : []);
  }

  named(name: string): Experiment | undefined {
    return this.experiments.find(({ alias }) => alias?.name === name);
  }

  /** What follows `under`. Undefined for `<>`, or after an error. */
  ofRows(written: Word | Target | OmegaTerm): Experiment | undefined {
    if ('text' in written) return this.named(written.text) ?? this.reportUnknown(written);
    const term = 'target' in written ? written : { ...spanOf(written), target: written, ordinal: undefined };
    return term.target.names.length === 0 ? undefined : this.withTarget(term);
  }

  private withTarget(term: Exclude<TermSyntax, Word>): Experiment | undefined {
    const { target, ordinal } = term;
    const names = target.names.map(({ text }) => text);
    const found = this.withKey(targetKey(names));
    const chosen = ordinal ? found[Number(ordinal.text) - 1] : found.length === 1 ? found[0] : undefined;
    if (chosen) return chosen;
    if (found.length > 1 && !ordinal)
      return found.find(({ alias }) => !alias) ?? this.reportSeveral(term, found);
    if (this.model.graphs.length === 0 && !ordinal) {
      // With no graph, a target is only a label for some rows.
      const [own] = readExperiments([{ mode: undefined, target, alias: undefined }], undefined, this.report);
      this.experiments.push(own);
      return own;
    }
    const which = showTarget(names) + (ordinal ? `@${show(ordinal.text)}` : '');
    this.report.error('unknown-setting', term, `no experiment has the target ${which}`, {
      hint: `Declare it with intervene ${showTarget(names)}.`,
    });
    return undefined;
  }

  private withKey(key: string): Experiment[] {
    return this.experiments.filter((each) => !each.local && keyOf(each) === key);
  }

  private reportSeveral(span: Span, found: readonly Experiment[]): undefined {
    const labels = found.slice(0, 5).map(labelOf);
    this.report.error('unknown-setting', span, `${found.length} experiments have this target, so name one`, {
      hint: 'The rows of two experiments are never pooled.',
      fixes: () => labels.map((label) => replace(`Write ${label}`, span, label)),
    });
    return undefined;
  }

  private reportUnknown(word: Word): undefined {
    const message = `there is no experiment called ${show(word.text)}`;
    const target = formatTarget([word.text]);
    if (this.withKey(targetKey([word.text])).length > 0) {
      const fixes = (): Fix[] => [preferred(replace(`Write ${showTarget([word.text])}`, word, target))];
      this.report.error('unknown-setting', word, `${message}: a target needs its brackets`, { fixes });
    } else {
      const hint = `Declare it, as in: intervene <…> as ${show(word.text)}.`;
      this.report.unknown('unknown-setting', word, message, byAlias(this.experiments).keys(), hint);
    }
    return undefined;
  }
}

/** Graphs that each declare the same name, or the same target without one, speak of one experiment. */
function experimentsOf({ experiments, graphs, settings }: Declared): Experiment[] {
  const idOf = (each: Experiment): string => (each.alias ? each.alias.name : `\n${keyOf(each)}`);
  const all = [...experiments];
  const seen = new Set(all.map(idOf));
  for (const graph of graphs) {
    const fresh = graph.experiments.filter((each) => !seen.has(idOf(each)));
    for (const each of fresh) seen.add(idOf(each));
    all.push(...fresh);
  }
  // Rows know an experiment that only a setting declares by its name alone.
  for (const each of settings.flatMap((setting) => setting.experiments)) {
    if (!each.alias || seen.has(idOf(each))) continue;
    seen.add(idOf(each));
    all.push({ ...each, local: true });
  }
  return all;
}
