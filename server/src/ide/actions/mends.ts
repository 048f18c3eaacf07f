import type { Analysis } from '../../analysis/analysis';
import { type Mend, mends } from '../../analysis/data/mend';
import { describeTally } from '../../analysis/data/rank';
import { Job } from '../../base/job';
import { memo } from '../../base/memo';
import type { DeclaredGraph } from '../../model/model';
import type { Fix } from '../../syntax/diagnostic';
import { touches } from '../../syntax/tree';
import { graphAt } from './actions';

export interface MendSearch {
  readonly job: Job<unknown>;
  /** The best edits that the job has found by now. */
  soFar(): Fix[];
}

function toFix({ title, edits, removes, leaves }: Mend): Fix {
  const outcome = leaves ? `leaves ${describeTally(leaves)}` : 'not tested yet';
  return { title: `${title}: ${outcome} · allows that ${removes.violation}`, edits };
}

const searches = memo((analysis: Analysis) =>
  memo((graph: DeclaredGraph): MendSearch => {
    let found: readonly Mend[] = [];
    const job = new Job(mends(analysis, graph, (soFar) => (found = soFar)));
    return { job, soFar: () => (job.result ?? found).map(toFix) };
  }),
);

/** For the graph whose header, loose statement or `fits data` claim is at an offset, in a file with data. */
export function mendsAt(analysis: Analysis, offset: number): MendSearch | undefined {
  const { model } = analysis;
  if (model.data.sources.length === 0) return undefined;
  const cursor = { start: offset, end: offset };
  const claim = model.claims.find(({ span }) => touches(span, cursor));
  const graph = claim?.question.kind === 'fits' ? claim.question.graph : graphAt(model, cursor);
  return graph && !graph.broken ? searches(analysis)(graph) : undefined;
}
