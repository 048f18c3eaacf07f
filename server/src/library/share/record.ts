// Runs the tests that a reader of the study would see, and writes down what they found. No cell of data goes in.
import type { Search } from '../../base/search';
import { OBSERVATIONAL, pairFamily } from '../../model/experiments/families';
import type { DataSource, DeclaredGraph, Family } from '../../model/model';
import type { Analysis } from '../../analysis/analysis';
import { askable } from '../../analysis/claims/claims';
import { wishesIn } from '../../analysis/claims/data';
import { groupingOf } from '../../analysis/compare/grouping';
import { type Dataset, markingExperiments, type ReadSource, wishesOf } from '../../analysis/data/dataset';
import { dataFitJob, testWitness } from '../../analysis/data/fit';
import {
  conditionsOf,
  keyOfTrial,
  type Outline,
  PRESENT,
  type Recording,
  stored,
} from '../../analysis/data/recording';
import type { Marked } from '../../analysis/data/regimes';
import { folded } from '../../analysis/data/tables';

/** Of more graphs than this, only one of each class is set against the others. */
const MOST_PAIRWISE = 14;
const MOST_PAIRS = 100;

function* runAll(analysis: Analysis): Search<void> {
  const { model } = analysis;
  function* testPair(left: DeclaredGraph, right: DeclaredGraph, family: Family): Search<void> {
    const verdict = yield* analysis.compare(left, right, family).wait();
    if (verdict.kind === 'different') yield* testWitness(analysis, verdict.witness).wait();
  }
  for (const claim of model.claims) {
    const { question } = claim;
    if (question.kind === 'data-separated') yield* analysis.answer(claim).wait();
    const asked = question.kind === 'equivalent' ? askable<'equivalent'>(question) : undefined;
    if (asked?.kind === 'equivalent') yield* testPair(asked.left, asked.right, asked.family);
  }
  for (const graph of model.graphs) yield* dataFitJob(analysis, graph).wait();
  for (const comparison of analysis.comparisons().items) {
    const { source, graphs, family } = comparison;
    const chosen =
      graphs.length <= MOST_PAIRWISE
        ? graphs
        : (yield* groupingOf(comparison).wait()).classes.map(([first]) => first);
    let left = MOST_PAIRS;
    for (const [i, one] of chosen.entries())
      for (const other of chosen.slice(i + 1, i + 1 + left)) {
        left--;
        yield* testPair(one, other, family);
        if (source.kind === 'observational')
          yield* testPair(
            one,
            other,
            one.memberOf || other.memberOf ? OBSERVATIONAL : pairFamily(model, one, other),
          );
      }
  }
}

function* outlineOf({ table, rows }: ReadSource, name: string, named: ReadonlySet<string>): Search<Outline> {
  const { parts, markers } = rows as Marked;
  const indices = [...table!.names.keys()].filter(
    (index) => markers.includes(index) || named.has(folded(table!.names[index])),
  );
  const lines = parts.map((): (string | null)[] => []);
  for (const index of indices) {
    const isMarker = markers.includes(index);
    const plain = isMarker ? undefined : table!.column(index);
    const column = plain && 'values' in plain ? plain : table!.column(index, 'categorical');
    parts.forEach(({ part }, line) => {
      if (!('values' in column)) lines[line].push(PRESENT);
      // The marks of a part are the control's or an experiment's, so the text has them already.
      else if (isMarker) lines[line].push(column.levels[column.values[part.rows[0]]] ?? null);
      else lines[line].push(part.rows.some((row) => !Number.isNaN(column.values[row])) ? PRESENT : null);
    });
    yield;
  }
  const used = parts.reduce((sum, { part }) => sum + part.rows.length, 0);
  return { name, columns: indices.map((index) => table!.names[index]), lines, rows: used };
}

/** `leftOut` counts the results for which `room`, in characters, did not suffice. */
export function* record(
  analysis: Analysis,
  { sources, runs }: Dataset,
  nameOf: (source: DataSource) => string,
  room: number,
): Search<{ recording: Recording; leftOut: number }> {
  const { model } = analysis;
  yield* runAll(analysis);
  const ofClaims = model.claims.flatMap(({ question }) => {
    const asked = question.kind === 'data-separated' ? askable<'data-separated'>(question) : undefined;
    return asked?.kind === 'data-separated' ? wishesIn(asked) : [];
  });
  const headers = [...new Set([...model.graphs.flatMap(wishesOf), ...ofClaims].map(({ header }) => header))];
  const experiments = markingExperiments(model);
  const aliases = [...new Set(experiments.flatMap(({ alias }) => alias?.name ?? []))];
  const named = new Set([...headers, ...aliases].map(folded));
  const outlines: Outline[] = [];
  for (const each of sources) outlines.push(yield* outlineOf(each, nameOf(each.source), named));

  const marked = sources.map(({ rows }) => rows as Marked);
  const lines = new Map(marked.flatMap(({ parts }) => parts).map(({ part }, line) => [part, line]));
  const numbers = new Map<string, number>();
  const numberOf = (name: string): number => numbers.get(name) ?? numbers.set(name, numbers.size).get(name)!;
  const results = new Map(
    runs.map((run) => [keyOfTrial(run, numberOf, (part) => lines.get(part)!), stored(run.outcome)]),
  );
  room -= JSON.stringify([outlines, headers, [...numbers.keys()]]).length;
  const kept = [...results].filter((entry) => (room -= JSON.stringify(JSON.stringify(entry)).length) > 0);
  const hasUnnamed = marked.some(({ unnamed }) => unnamed.length > 0);
  const recording: Recording = {
    version: 1,
    conditions: conditionsOf(model, nameOf, hasUnnamed ? experiments : undefined),
    ...{ hasUnnamed, headers, aliases, outlines },
    variables: [...numbers.keys()],
    tests: Object.fromEntries(kept),
  };
  return { recording, leftOut: results.size - kept.length };
}
