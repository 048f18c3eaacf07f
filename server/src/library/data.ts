import type { Analysis } from '../analysis/analysis';
import { assumptionsField } from '../analysis/assumptions';
import type { NamedWitness } from '../analysis/compare/pair';
import type { DataFit } from '../analysis/data/findings';
import { dataFitJob, testWitness } from '../analysis/data/fit';
import { rankRivals, tallyOf } from '../analysis/data/rank';
import { figuresOf } from '../analysis/data/wording';
import type { DeclaredGraph } from '../model/model';
import type { DataTest } from '../protocol/data';
import type { GraphFit, Report, Witness } from './types';

export const copyOfTest = (test: DataTest): DataTest => ({ ...test, given: [...test.given] });

/** What the data say of each graph that they can be put to. */
export function fitsField(analysis: Analysis): Pick<Report, 'fits'> {
  const { data, graphs } = analysis.model;
  if (data.sources.length === 0) return {};
  const fits = new Map<DeclaredGraph, DataFit>();
  for (const graph of graphs) {
    const fit = dataFitJob(analysis, graph).finish();
    if (fit.kind === 'fit') fits.set(graph, fit);
  }
  const ranks = new Map<DeclaredGraph, number>();
  for (const group of analysis.comparable()) {
    const tested = group.map((graph) => graph.memberOf ?? graph).filter((graph) => fits.has(graph));
    const ranked = rankRivals(tested.map((graph) => ({ graph, fit: fits.get(graph)! })));
    if (ranked.length > 1) for (const { graph, rank } of ranked) ranks.set(graph, rank);
  }
  return {
    fits: Array.from(fits, ([graph, fit]): GraphFit => {
      const { tests, refuted } = tallyOf(fit);
      return {
        graph: graph.name,
        verdict: fit.verdict,
        explanation: fit.explanation,
        ...assumptionsField(fit.assumptions),
        ...{ tests, refuted },
        ...(ranks.has(graph) && { rank: ranks.get(graph) }),
        ...(tests > 0 && { test: copyOfTest(fit.tests[0].item) }),
        notes: [...fit.notes],
      };
    }),
  };
}

export function sideField(analysis: Analysis, witness: NamedWitness): Pick<Witness, 'data'> {
  if (analysis.model.data.sources.length === 0) return {};
  const tested = testWitness(analysis, witness).finish();
  if (tested.kind === 'none') return { data: { explanation: `it cannot be tested, as ${tested.reason}` } };
  const { item, violation } = tested;
  return {
    data: {
      sidesWith: item.refuted ? witness.failsIn : witness.holdsIn,
      explanation: `${item.refuted ? violation : 'it is not refuted'} (${figuresOf(item)})`,
      test: copyOfTest(item),
    },
  };
}
