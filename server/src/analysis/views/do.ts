// The graph after a perfect intervention: the one that `do <…>` in a claim is about.
import { none } from '../../base/none';
import { listed } from '../../base/wording';
import { SELECTION } from '../../graph/mixed-graph';
import { perfectTargets } from '../../model/experiments/families';
import type { DeclaredGraph, Family } from '../../model/model';
import type { EdgeData, GraphData } from '../../protocol/protocol';
import { formatName } from '../../syntax/text/names';
import { declaredData } from '../graph-data';
import { shown, type View } from './view';

/** Without each edge that has an arrowhead at one of these nodes. */
export function withoutEdgesInto(data: GraphData, names: readonly string[]): GraphData {
  const hit = new Set(names);
  const isCut = ({ from, kind, to }: EdgeData): boolean =>
    (kind.endsWith('>') && hit.has(to)) || (kind.startsWith('<') && hit.has(from));
  return { ...data, edges: data.edges.filter((edge) => !isCut(edge)) };
}

function usualCut(graph: DeclaredGraph, family: Family): number[] {
  const exposures = graph.nodesWithRole('exposure');
  if (exposures.length > 0) return [...exposures];
  return [...new Set(perfectTargets(family).flat())].map((name) => graph.structure.indexOf(name));
}

export const doView: View = (declared, family, nodes = usualCut(declared, family)) => {
  const { graph, names } = declared.structure;
  if (declared.kind === 'mag')
    return none('a mag stands for many causal graphs, and what a cut leaves differs between them');
  if (nodes.length === 0)
    return none('there is nothing to cut: mark an exposure, add a perfect experiment, or name the nodes');
  const selected = nodes.find((node) => graph.status[node] === SELECTION);
  if (selected !== undefined)
    return none(`${formatName(names[selected])} is a selection node, so it cannot be a target`);
  const cut = nodes.map((node) => names[node]);
  const data = withoutEdgesInto(declaredData(declared), cut);
  const isSelected = graph.selection.length > 0 || data.edges.some(({ kind }) => kind === '--');
  return shown(data, [
    `Each edge with an arrowhead at ${listed(cut.map(formatName))} is cut.`,
    ...(isSelected ? ['Selection comes after the intervention, so selection nodes and `--` stay.'] : []),
  ]);
};
