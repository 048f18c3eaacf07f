import { CHILD, PARENT, SPOUSE } from '../../graph/mixed-graph';
import type { Fix } from '../../syntax/diagnostic';
import { formatName, formatTarget } from '../../syntax/text/names';
import { type Declaration, mentionsIn, namesOf, type Word } from '../../syntax/tree';
import type { BuiltGraph } from './declared-graph';
import { replaceStatement } from '../edits/edits';

import { type Report, show } from '../report';
import type { GraphSource } from './sources';

/** Checks the nodes that this graph itself declares latent or selected on. */
export function checkHiddenNodes(graph: BuiltGraph, source: GraphSource, report: Report): void {
  for (const [name, word] of graph.builder.hiddenAt) {
    const { structure } = graph;
    const node = structure.indexOf(name);
    const roles = graph.rolesOf(node);
    if (!roles.includes('selection')) continue;
    if (roles.includes('latent')) {
      report.error('conflicting-roles', word, `${show(name)} cannot be both latent and a selection node`, {
        hint: 'A latent node is summed out, and a selection node is conditioned on.',
      });
    } else if (
      graph.kind !== 'pag' &&
      !graph.roleOnly.has(name) &&
      structure.graph.degree(node, PARENT, SPOUSE) === 0
    ) {
      report.warning('selection-without-causes', word, `the selection node ${show(name)} has no parent`, {
        hint: 'Selection biases only its causes; if this marks a changed mechanism, as in a selection diagram, use intervene.',
        fixes: () => asExperiment(graph, source, word),
      });
    }
  }
}

/** Offered where each statement that names the node is about it alone: `selection S`, `S -> a`, `S -> {a, b}`. */
function asExperiment(graph: BuiltGraph, source: GraphSource, { text: name }: Word): Fix[] {
  const { structure, parent, kind } = graph;
  const node = structure.indexOf(name);
  const children = [...structure.graph.related(node, CHILD)];
  const naming = source.body.statements.filter(
    (each): each is Declaration =>
      each.kind === 'declaration' && mentionsIn(each).some(({ text }) => text === name),
  );
  const aboutItAlone = ({ first, links, remove }: Declaration): boolean =>
    !remove &&
    namesOf(first).every(({ text }) => text === name) &&
    links.length <= 1 &&
    links.every(({ arrow }) => arrow.text === '->' || arrow.text === '-|');
  if (kind === 'cpdag' || children.length === 0 || !naming.every(aboutItAlone)) return [];
  if ((parent?.structure.indexOf(name) ?? -1) >= 0) return [];
  if (children.some((child) => structure.graph.selection.includes(child))) return [];
  const names = (nodes: number[]): string[] => nodes.map((each) => structure.names[each]);
  // A child with no other edge must still be mentioned to exist.
  const lone = names(children.filter((child) => structure.graph.degree(child, CHILD, SPOUSE) === 1));
  const statement = `intervene ${formatTarget(names(children))} as ${formatName(name)}`;
  const statements = [...lone.map(formatName), statement];
  const edits = naming.map((each, i) => replaceStatement(source, each, i === 0 ? statements : []));
  return [{ title: `Make ${show(name)} an experiment`, edits, preferred: true }];
}
