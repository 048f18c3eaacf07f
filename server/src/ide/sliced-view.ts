import type { ViewResult } from '../analysis/views/view';
import { searchOfView, type ViewName, viewOf } from '../analysis/views/views';
import type { DeclaredGraph, Family } from '../model/model';
import type { Search } from '../base/search';

/** A view whose long search lets other requests in, and can be cancelled. */
export function* slicedView(graph: DeclaredGraph, name: ViewName, family: Family): Search<ViewResult> {
  const search = searchOfView(graph, name, family);
  if (search) yield* search.wait();
  return viewOf(graph, name, family);
}
