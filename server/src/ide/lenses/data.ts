// What a file's data say of each graph, of each witness, and of the rivals together.
import type { Analysis } from '../../analysis/analysis';
import { askable } from '../../analysis/claims/claims';
import { describeTableFault, readSources } from '../../analysis/data/dataset';
import type { DataFit } from '../../analysis/data/findings';
import { dataFitJob, testWitness } from '../../analysis/data/fit';
import { describeTally, RANK_BASIS, type Ranked, rankRivals, tallyOf } from '../../analysis/data/rank';
import { replayOf, UNRECORDED } from '../../analysis/data/recording';
import { figuresOf } from '../../analysis/data/wording';
import { stepsFor } from '../../analysis/design/proposal';
import { Job } from '../../base/job';
import type { Search } from '../../base/search';
import { listed, plural } from '../../base/wording';
import { OBSERVATIONAL, pairFamily } from '../../model/experiments/families';
import type { DataSource, DeclaredGraph, Family, Model } from '../../model/model';
import { formatName } from '../../syntax/text/names';
import type { Pair } from '../../theory/equivalence/mag-difference';
import { PAIRWISE_GRAPHS } from './comparisons';
import { dataLens, type Lens, type LensContent, sentences } from './lens';

/** A lens cannot be taken back, so listing spends this much on a pair's verdict, to leave out an equivalent pair. */
const LISTING_WORK = 20_000;
const MOST_IN_A_TOOLTIP = 5;
const MOST_REGIMES_SHOWN = 4;
const MOST_NAMES = 30;

const hasData = ({ model: { data } }: Analysis): boolean => data.sources.length > 0 && !data.broken;

/** They come first on their lines. */
export function fitLenses(analysis: Analysis): Lens[] {
  return (hasData(analysis) ? analysis.model.graphs : [])
    .filter(({ broken, structure }) => !broken && structure.graph.size > 0)
    .map((graph) => dataLens(graph.nameSpan.start, verdict(analysis, graph)));
}

/** What each table holds, each rival's rank, and the tests of witnesses. */
export function dataLenses(analysis: Analysis): Lens[] {
  if (!hasData(analysis)) return [];
  const { model } = analysis;
  const lenses: Lens[] = [];
  for (const source of model.data.sources)
    lenses.push(dataLens(source.span.start, rowsFound(analysis, source)));
  for (const { source, graphs, family } of analysis.comparisons().items) {
    if (source.kind === 'setting' && graphs.length === 2)
      lenses.push(...witnessLens(analysis, source.setting.span.start, [graphs[0], graphs[1]], family));
    if (source.kind !== 'observational') continue;
    const ranking = new Job(rankingOf(analysis, graphs));
    graphs.forEach((later, place) => {
      const offset = later.nameSpan.start;
      lenses.push(dataLens(offset, rank(ranking, later)));
      if (graphs.length > PAIRWISE_GRAPHS || model.brokenExperiments) return;
      for (const earlier of graphs.slice(0, place)) {
        const targets =
          earlier.memberOf || later.memberOf ? OBSERVATIONAL : pairFamily(model, earlier, later);
        lenses.push(...witnessLens(analysis, offset, [earlier, later], targets, graphs.length > 2));
      }
    });
  }
  return lenses;
}

/** They follow the answer to a claim that two graphs are equivalent. */
export function claimWitnessLenses(analysis: Analysis): Lens[] {
  if (!hasData(analysis)) return [];
  return analysis.model.claims.flatMap(({ question, span }) => {
    const asked = question.kind === 'equivalent' ? askable<'equivalent'>(question) : undefined;
    return asked?.kind === 'equivalent'
      ? witnessLens(analysis, span.start, [asked.left, asked.right], asked.family)
      : [];
  });
}

/** `800 rows · 400 control, 400 drug` */
function* rowsFound({ model }: Analysis, source: DataSource): Search<LensContent> {
  const read = (yield* readSources(model).wait()).find((each) => each.source === source);
  if (source.file.content?.kind === 'results') return recorded(model, source);
  if (!read) return { title: source.file.content ? 'not read' : 'reading…' };
  const { table, rows } = read;
  if (rows.kind !== 'marked')
    return { title: 'not read', tooltip: sentences(describeTableFault(source, rows)) };
  const counts = new Map<string, number>();
  for (const { experiments, part } of rows.parts) {
    const name = experiments.join(' + ');
    counts.set(name, (counts.get(name) ?? 0) + part.rows.length);
  }
  const used = [...counts.values()].reduce((sum, count) => sum + count, 0);
  const regimes = [...counts.keys()]
    .sort()
    .map((name) => `${counts.get(name)!.toLocaleString('en')} ${name || 'control'}`);
  const parts = [
    plural(used, 'row'),
    used < table!.rows && `${(table!.rows - used).toLocaleString('en')} more left out`,
    regimes.length > MOST_REGIMES_SHOWN && plural(regimes.length, 'regime'),
    regimes.length > 1
      ? listed(regimes, MOST_REGIMES_SHOWN)
      : [...counts.keys()].map((name) => (name ? `under ${name}` : 'observational'))[0],
  ];
  return {
    title: parts.filter(Boolean).join(' · '),
    tooltip: sentences(
      regimes.length > MOST_REGIMES_SHOWN ? `Rows: ${listed(regimes, MOST_NAMES)}` : undefined,
      `Columns: ${listed(table!.names, MOST_NAMES)}`,
    ),
  };
}

/** `results recorded from 800 rows · drop cells.csv here to test your edits` */
function recorded(model: Model, { file, name }: DataSource): LensContent {
  const outline = replayOf(model)?.recording.outlines.find((each) => each.name === file.path);
  const held = outline ? `results recorded from ${plural(outline.rows, 'row')}` : 'not in this page';
  return {
    title: `${held} · drop ${name} here to test your edits`,
    tooltip: 'The page holds no row of the data. A table that you drop on it stays on your machine.',
  };
}

const SIGNS: Record<DataFit['verdict'], string> = { true: '✓', false: '✗', undecided: '?' };

/** `✗ refuted: raf changes under u0126 (r = 0.52)` */
function* verdict(analysis: Analysis, graph: DeclaredGraph): Search<LensContent> {
  const fit = yield* dataFitJob(analysis, graph).wait();
  if (fit === UNRECORDED) return { title: `not tested, as ${fit.reason}` };
  if (fit.kind === 'none') return { title: 'not tested', tooltip: sentences(`Why: ${fit.reason}`) };
  const refuted = fit.tests.filter(({ item }) => item.refuted);
  const details =
    refuted.length === 0
      ? []
      : [
          `Tests: ${describeTally(tallyOf(fit))}`,
          ...refuted
            .slice(0, MOST_IN_A_TOOLTIP)
            .map((test) => `${test.violation}: ${figuresOf(test.item, fit.tests.length > 1)}`),
          'The light bulb on the line below offers edits that would remove the worst',
        ];
  return {
    title: `${SIGNS[fit.verdict]} ${fit.explanation}`,
    tooltip: sentences(...details, ...fit.notes),
    graph: graph.name,
    picks: { data: true },
  };
}

function* rankingOf(analysis: Analysis, graphs: readonly DeclaredGraph[]): Search<Ranked<string>[]> {
  const rivals = [];
  for (const graph of graphs) {
    const fit = yield* dataFitJob(analysis, graph).wait();
    if (fit.kind === 'fit') rivals.push({ graph: graph.name, fit });
  }
  return rankRivals(rivals);
}

/** `rank 2 of 3` */
function* rank(job: Job<Ranked<string>[]>, { name }: DeclaredGraph): Search<LensContent> {
  const ranking = yield* job.wait();
  const own = ranking.find(({ graph }) => graph === name);
  if (!own || ranking.length < 2)
    return { title: 'no rank', tooltip: 'A rank takes tests of this graph and of a rival.' };
  return {
    title: `rank ${own.rank} of ${ranking.length}${own.isTied ? ', tied' : ''}`,
    tooltip: sentences(
      ...ranking
        .filter((each, place) => place < MOST_IN_A_TOOLTIP || each === own)
        .map((each) => `${each.rank}. ${formatName(each.graph)}: ${describeTally(each)}`),
      RANK_BASIS,
    ),
    graph: name,
    picks: { data: true },
  };
}

function witnessLens(
  analysis: Analysis,
  offset: number,
  graphs: Pair<DeclaredGraph>,
  family: Family,
  namesBoth = false,
): Lens[] {
  const job = analysis.compare(graphs[0], graphs[1], family);
  job.advance(stepsFor(LISTING_WORK, graphs[0], family) - 1);
  if (job.done && job.result?.kind !== 'different') return [];
  return [dataLens(offset, siding(analysis, graphs, family, namesBoth))];
}

/** `the data side with MekFirst`. A test that does not reject rules neither graph out, so it takes no side. */
function* siding(
  analysis: Analysis,
  graphs: Pair<DeclaredGraph>,
  family: Family,
  namesBoth: boolean,
): Search<LensContent> {
  const pair = graphs.map(({ name }) => formatName(name)).join(' and ');
  const found = yield* analysis.compare(graphs[0], graphs[1], family).wait();
  if (found.kind !== 'different') return { title: `no witness to test between ${pair}` };
  const { witness } = found;
  const test = yield* testWitness(analysis, witness).wait();
  if ('reason' in test)
    return {
      title: `witness${namesBoth ? ` of ${pair}` : ''} not tested`,
      tooltip: sentences(`${witness.statement} cannot be tested: ${test.reason}`),
    };
  const [holdsIn, failsIn] = [witness.holdsIn, witness.failsIn].map(formatName);
  const opens = { graph: witness.holdsIn, picks: { data: true, test: test.item.claim } };
  if (test.item.refuted)
    return {
      title: `the data side with ${failsIn}${namesBoth ? ` over ${holdsIn}` : ''}`,
      tooltip: sentences(
        `${test.violation} (${figuresOf(test.item)}), which ${failsIn} allows and ${holdsIn} forbids`,
        `This is one test, and others may refute ${failsIn} too`,
      ),
      ...opens,
    };
  return {
    title: `witness${namesBoth ? ` of ${pair}` : ''} not rejected`,
    tooltip: sentences(
      `Only ${holdsIn} implies that ${test.statement}, and the test does not reject it (${figuresOf(test.item)})`,
      `That is weak evidence for ${holdsIn}: under ${failsIn}, the effect may be too small to see`,
    ),
    ...opens,
  };
}
