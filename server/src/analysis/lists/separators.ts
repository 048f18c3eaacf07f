import { type MixedGraph, OBSERVED, SELECTION } from '../../graph/mixed-graph';
import { formatName } from '../../syntax/text/names';
import { minimalSeparators } from '../../theory/separation/all-separators';
import { none } from '../../base/none';
import { graphAsRead } from '../named-i-graph';
import { SELECTION_NOTE, setText } from '../wording';
import { anyMember } from '../classes/member';
import { defineList, type Entries } from './list';

const ABOUT = {
  summary: 'the minimal separators of two nodes',
  standIn: anyMember,
  options: { nodes: { kind: 'nodes', pair: true, help: 'the two nodes to separate' } },
} as const;

export const separatorsList = defineList(ABOUT, ({ graph: { structure }, nodes }) => {
  if (nodes?.length !== 2) return none('separators lie between two nodes, so name exactly two');
  const { names } = structure;
  const graph = graphAsRead(structure);
  const selected = nodes.find((node) => graph.status[node] === SELECTION);
  if (selected !== undefined)
    return none(`${formatName(names[selected])} is a selection node, which is always conditioned on`);
  // A latent node can be an end, as it can in a claim.
  const status = graph.status.map((each, node) => (nodes.includes(node) ? OBSERVED : each));
  return {
    kind: 'entries',
    entries: entries(graph.withStatus(status), names, nodes),
    notes: structure.graph.selection.length > 0 ? [SELECTION_NOTE] : [],
  };
});

function* entries(
  graph: MixedGraph,
  names: readonly string[],
  [a, b]: readonly number[],
): Entries<readonly string[]> {
  for (const separators = minimalSeparators(graph, [a], [b]); ;) {
    const step = separators.next();
    if (step.done) return step.value && `There may be more: ${step.value.reason}.`;
    const item = step.value?.map((node) => names[node]);
    yield item && { item, text: setText(item) };
  }
}
