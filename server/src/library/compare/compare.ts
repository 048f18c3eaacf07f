// Scores guesses against a true graph. open.ts reads a file of any format, and score.ts makes one row.
import { isClass } from '../../analysis/classes/member';
import { guarded, Job } from '../../base/job';
import { plural } from '../../base/wording';
import { SOURCE_NAMES } from '../../formats/import/sources';
import { BLOCK_KINDS } from '../../formats/shared/block-kind';
import type { DeclaredGraph, Family, Model } from '../../model/model';
import { show } from '../../model/report';
import { CgraphError } from '../error';
import { givenFiles } from '../files';
import { documentError } from '../locate';
import { checkChoice, familyOf, soundGraph } from '../request';
import { checkText } from '../text';
import { open, type Opened, type Source } from './open';
import { blankScore, score } from './score';
import type { CompareOptions, GraphFile, Score, Scores } from './types';

/** Formats that say what kind of graph they hold, or hold only one kind. */
const WITH_KIND: readonly string[] = [
  'dagitty',
  'json',
  'bif',
  'bnlearn',
  'lavaan',
  'lingam',
  'pcalg-cpdag',
  'pcalg-pag',
];

const KIND_ADVICE =
  'Give --kind cpdag for the output of PC or GES, --kind pag for that of FCI, or --kind graph for DAGs.';

/** Holds the truth while the guesses come, so that only one of those is in memory at a time. */
export class Scorer {
  readonly items: Score[] = [];
  private assumedKinds = 0;

  private constructor(
    private readonly source: Source,
    private readonly opened: Opened,
    readonly truth: DeclaredGraph,
    private readonly family: Family,
    private readonly options: CompareOptions,
    private readonly truthNotes: readonly string[],
  ) {}

  static async of(source: Source, options: CompareOptions): Promise<Scorer> {
    const { from, kind, graph, under } = options;
    if (from !== undefined) checkChoice('format', from, SOURCE_NAMES);
    if (kind !== undefined) checkChoice('kind', kind, BLOCK_KINDS);
    const notes: string[] = [];
    // The guesses are often in another format than the truth.
    const opened = await open(source, {}).catch((error) => {
      if (from === undefined || !(error instanceof CgraphError)) throw error;
      notes.push(`The truth is read with --from ${from} too.`);
      return open(source, { from });
    });
    const { model } = opened.analysis;
    const truth = soundGraph(model, graph);
    if (opened.from && truth.kind !== 'graph') notes.push(`The truth is read as a \`${truth.kind}\`.`);
    if (graph === undefined && model.graphs.length > 1)
      notes.push(
        `The truth is ${show(truth.name)}, the first of ${model.graphs.length} graphs. Choose another with --graph.`,
      );
    notes.push(...opened.warnings.map((warning) => `In the truth: ${warning}`));
    return new Scorer(source, opened, truth, familyOf(model, [truth], under), options, notes);
  }

  /** The other graphs of the truth's own file. */
  async addRivals(): Promise<void> {
    const { from } = this.opened;
    const { kind } = this.options;
    const opened = from && kind ? await open(this.source, { from, kind }) : this.opened;
    const rivals = opened.analysis.model.graphs.filter(({ name }) => name !== this.truth.name);
    if (rivals.length === 0)
      throw new CgraphError(
        'argument',
        `There is nothing to compare ${show(this.truth.name)} with: its file has no other graph, and no guess was given.`,
      );
    this.addGraphs(this.source.path ?? '', opened, rivals);
  }

  /** A row for each graph of the file, or one that says why it has none. */
  async add(source: Source): Promise<void> {
    const { path = '' } = source;
    const { from, kind } = this.options;
    try {
      const opened = await open(source, { from, kind });
      const { model } = opened.analysis;
      if (model.graphs.length > 0) return this.addGraphs(path, opened, model.graphs);
      this.items.push({
        ...blankScore(path),
        error: 'document',
        notes: [firstError(model) ?? 'The file has no graph.'],
      });
    } catch (error) {
      if (!(error instanceof CgraphError)) throw error;
      this.addUnreadable(path, error.message);
    }
  }

  addUnreadable(path: string, message: string): void {
    this.items.push({ ...blankScore(path), error: 'unreadable', notes: [message] });
  }

  result(): Scores {
    const count = this.assumedKinds;
    const doubt = `${plural(count, 'graph')} of the guesses ${count === 1 ? 'was' : 'were'} not read as a \`cpdag\` or \`pag\`, as the file does not say what it holds. ${KIND_ADVICE}`;
    return { items: this.items, notes: [...this.truthNotes, ...(count > 0 ? [doubt] : [])] };
  }

  private addGraphs(path: string, opened: Opened, guesses: readonly DeclaredGraph[]): void {
    for (const guess of guesses) {
      const failed = (note: string): Score => ({
        ...blankScore(path, guess),
        error: 'document',
        notes: [note],
      });
      if (guess.broken) {
        this.items.push(
          failed(firstError(opened.analysis.model, guess) ?? `${show(guess.name)} has an error.`),
        );
        continue;
      }
      const search = score(path, opened.analysis, this.truth, guess, this.familyFor(opened, guess));
      const row = new Job(guarded(search, (fault) => failed(`Not compared: ${fault}.`))).finish();
      const reading = row.error ? [] : this.readingOf(opened, guess);
      this.items.push({ ...row, notes: [...row.notes, ...reading, ...opened.warnings] });
    }
  }

  /** Rivals in one file may have experiments of their own, or their own targets for one, as in `G ~ H`. */
  private familyFor(opened: Opened, guess: DeclaredGraph): Family {
    if (opened !== this.opened || isClass(guess) || isClass(this.truth)) return this.family;
    try {
      return familyOf(opened.analysis.model, [this.truth, guess], this.options.under);
    } catch (error) {
      // The row leaves out the truth's experiments that do not fit, and says so.
      if (error instanceof CgraphError) return this.family;
      throw error;
    }
  }

  /** Where the guess may have been taken otherwise than the user meant. */
  private readingOf(opened: Opened, guess: DeclaredGraph): string[] {
    const { kind } = this.options;
    const notes: string[] = [];
    if (opened !== this.opened && guess.experiments.length + opened.analysis.model.experiments.length > 0)
      notes.push("The experiments are the truth's. Those in the guess's file are not used.");
    if (!opened.from) {
      if (kind && kind !== guess.kind)
        notes.push(`Read as a \`${guess.kind}\`, as --kind does not change a .cgraph file.`);
    } else if (!kind && !isClass(guess) && !WITH_KIND.includes(opened.from)) {
      this.assumedKinds++;
      notes.push(`Read as a \`${guess.kind}\`, as the file does not say what it holds. ${KIND_ADVICE}`);
    }
    return notes;
  }
}

/** That in the graph, or else the first of the file. */
function firstError({ text, diagnostics }: Model, graph?: DeclaredGraph): string | undefined {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  const own =
    graph && errors.find(({ span }) => span.start >= graph.span.start && span.start <= graph.span.end);
  const [error] = documentError({ text, diagnostics: own ? [own] : errors.slice(0, 1) }, '').diagnostics;
  return error && `Error on line ${error.line}: ${error.message.replace(/([^.?])$/, '$1.')}`;
}

function sourceOf(file: GraphFile | string): Source {
  const { text, path, files } = typeof file === 'string' ? ({ text: file } as GraphFile) : (file ?? {});
  checkText('compare', text);
  return { text, path, read: givenFiles(files) };
}

/**
 * How far each graph of each guess is from the truth. Without guesses, the truth's own file has them. A guess that
 * cannot be read gets a row with `error`. It rejects with a `CgraphError` if the truth or an option is wrong.
 */
export async function compare(
  truth: GraphFile | string,
  guesses?: Iterable<GraphFile | string>,
  options: CompareOptions = {},
): Promise<Scores> {
  if (
    guesses !== undefined &&
    (typeof guesses === 'string' || typeof guesses?.[Symbol.iterator] !== 'function')
  )
    throw new CgraphError(
      'argument',
      '`compare` takes its guesses as a list, as in compare(truth, [guess]).',
    );
  const scorer = await Scorer.of(sourceOf(truth), options);
  if (guesses === undefined) await scorer.addRivals();
  else for (const guess of guesses) await scorer.add(sourceOf(guess));
  return scorer.result();
}
