// The diagnostics that need graph theory. Each has a file, and `CHECKS` says which kinds of block get it.
import { describeFault } from '../../base/job';
import { GraphTooLargeError } from '../../graph/builder';
import type { DeclaredGraph, Model } from '../../model/model';
import type { Diagnostic, Span } from '../../syntax/diagnostic';
import type { Comparison } from '../compare/comparisons';
import { applications } from './applications';
import { arrowheadAtUndirected } from './arrowhead-at-undirected';
import { directedCycle } from './directed-cycle';
import { doubleIntervention } from './double-intervention';
import { illegalClass, illegalMag } from './illegal-block';
import { notMaximal } from './not-maximal';
import { interventionalRibbon, ownRibbon } from './ribbon';

const CHECKS: Record<
  DeclaredGraph['kind'],
  readonly ((graph: DeclaredGraph, model: Model) => Diagnostic[])[]
> = {
  graph: [directedCycle, arrowheadAtUndirected, notMaximal],
  lmg: [directedCycle, ownRibbon, notMaximal],
  mag: [directedCycle, illegalMag, notMaximal],
  cpdag: [illegalClass],
  pag: [illegalClass],
};

/** The diagnostics that need graph theory, but no long search. */
export function graphDiagnostics(model: Model, comparisons: readonly Comparison[]): Diagnostic[] {
  const applied = applications(model, comparisons);
  const all = [
    ...model.graphs.flatMap((graph) =>
      CHECKS[graph.kind].flatMap((check) => contained(graph.nameSpan, () => check(graph, model))),
    ),
    ...contained({ start: 0, end: 0 }, () => doubleIntervention(model, applied)),
    ...applied.flatMap((each) => contained(each.graph.nameSpan, () => interventionalRibbon(each))),
  ];
  // A graph inherits its parent's faults, which are reported once.
  const seen = new Set<string>();
  return all.filter(({ code, span, message }) => {
    const key = `${code} ${span.start} ${span.end} ${code === 'ribbon' ? '' : message}`;
    return !seen.has(key) && seen.add(key);
  });
}

function contained(span: Span, check: () => Diagnostic[]): Diagnostic[] {
  try {
    return check();
  } catch (error) {
    const code = error instanceof GraphTooLargeError ? 'check-skipped' : 'internal';
    const hint = 'The graph may have a fault that is not reported.';
    return [
      { code, severity: 'warning', span, message: `a check was skipped: ${describeFault(error)}`, hint },
    ];
  }
}
