import { memo } from '../../base/memo';
import { PARENT, type Path } from '../../graph/mixed-graph';
import type { DeclaredGraph } from '../../model/model';
import { edgeKey } from '../../protocol/edges';
import type { Diagnostic, Label, Span } from '../../syntax/diagnostic';
import { edgeKindOf } from '../graph-data';
import { iGraphOf } from '../named-i-graph';

const spansOf = memo(
  ({ edges }: DeclaredGraph): Map<string, Span> => new Map(edges.map((edge) => [edgeKey(edge), edge.span])),
);

/** Where the edge at one step of a path is written. Undefined for an edge from an ω node. */
export function stepSpan(graph: DeclaredGraph, { nodes, steps }: Path, index: number): Span | undefined {
  const [near, far, step] = [nodes[index], nodes[index + 1], steps[index]];
  const [from, to] = step === PARENT ? [far, near] : [near, far];
  return spansOf(graph).get(edgeKey({ from, kind: edgeKindOf(step), to }));
}

export const MAX_LABELS = 20;

/** A link to each of a path's first edges. */
export function edgeLabels(graph: DeclaredGraph, path: Path): Label[] {
  return path.steps.slice(0, MAX_LABELS).flatMap((step, i) => {
    const span = stepSpan(graph, path, i);
    if (span === undefined) return [];
    return {
      span,
      message: iGraphOf(graph.structure).path({ nodes: path.nodes.slice(i, i + 2), steps: [step] }).text,
    };
  });
}

/** The edge of a path that was written last, which is likely the one that made the trouble. */
export const lastEdgeSpan = (graph: DeclaredGraph, path: Path): Span =>
  path.steps
    .map((_, i) => stepSpan(graph, path, i)!)
    .reduce((last, span) => (span.start > last.start ? span : last));

/** A diagnostic for each of the first findings of one kind. The last one counts those left out. */
export function capped<Finding>(
  findings: readonly Finding[],
  report: (finding: Finding) => Diagnostic,
  most = 25,
): Diagnostic[] {
  const shown = findings.slice(0, most).map(report);
  const left = findings.length - shown.length;
  if (left === 0) return shown;
  const last = shown.pop()!;
  return [...shown, { ...last, message: `${last.message} (${left} more like this are not shown)` }];
}
