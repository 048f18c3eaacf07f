import { hasCircle } from '../../protocol/edges';
import type { EdgeData } from '../../protocol/protocol';
import { writtenKind } from '../shared/block-kind';
import { warnOfAllButEdges } from '../shared/dropped';
import { renameFor } from '../shared/renaming';
import { impliedKind } from '../table/table-edges';
import type { ViewData, Warn } from '../view-data';
import { GATE, looksLikeInteraction } from './read';

/** SIF has no quotes. A name must not be split, trimmed, or taken for a comment, a gate or a formula. */
function repair(name: string, isAlone: boolean): string {
  const line = name.replace(/[\p{Cc}\u2028\u2029]/gu, ' ').trim();
  const text = isAlone && looksLikeInteraction(line) ? line.replace(/[\s,;|]/g, '_') : line;
  return text === '' || /^[-#=+@>`"]/.test(text) || GATE.test(text) ? `_${text}` : text;
}

export function writeSif(view: ViewData, warn: Warn): string {
  const { nodes, edges } = view;
  const block = writtenKind(view);
  const isSigned = ({ kind, attributes }: EdgeData): boolean =>
    kind === '->' && /^[-+]$/.test(attributes?.sign ?? '');
  const holdsSigns = edges.every((edge) => edge.attributes?.sign === undefined || isSigned(edge));
  warnOfAllButEdges('SIF', view, holdsSigns ? ['sign'] : [], warn);
  const implied = block === 'cpdag' || edges.some(hasCircle) ? impliedKind(edges) : 'graph';
  if (block !== implied)
    warn(`SIF does not say that this is a \`${block}\`: import it with \`--kind ${block}\`.`);
  const relation = (edge: EdgeData): string => {
    if (isSigned(edge)) return edge.attributes!.sign === '+' ? '1' : '-1';
    if (edge.kind === '--') return block === 'cpdag' ? '--' : 'selection';
    return edge.kind === '->' ? 'directed' : edge.kind === '<->' ? 'bidirected' : edge.kind;
  };
  const joined = new Set(edges.flatMap(({ from, to }) => [from, to]));
  // A file that opens with a bracket is taken for XML or JSON.
  const first = edges.at(0)?.from ?? nodes.at(0)?.name;
  const opened = (name: string): string => (name === first && /^\s*[<{[]/.test(name) ? `_${name}` : name);
  const nameOf = renameFor('SIF', nodes, (name) => repair(opened(name), !joined.has(name)), warn);
  // Without a tab in the file, spaces would part a lone name.
  const end = edges.length === 0 ? '\t\n' : '\n';
  return edges
    .map((edge) => `${nameOf(edge.from)}\t${relation(edge)}\t${nameOf(edge.to)}\n`)
    .concat(nodes.filter(({ name }) => !joined.has(name)).map(({ name }) => nameOf(name) + end))
    .join('');
}
