import { directedCycles } from '../../graph/cycles';
import type { DeclaredGraph, Model } from '../../model/model';
import type { Diagnostic, Label } from '../../syntax/diagnostic';
import { formatName } from '../../syntax/text/names';
import { findClassViolation } from '../../theory/kinds/graph-class';
import { finish } from '../../base/search';
import { describeClassViolation } from '../classes/violation';
import { classBlock } from '../classes/class-block';
import { iGraphOf } from '../named-i-graph';
import { asKind, complete } from './fixes';
import { edgeLabels, lastEdgeSpan, MAX_LABELS } from './spans';

export function illegalMag(declared: DeclaredGraph, model: Model): Diagnostic[] {
  if (declared.broken) return [];
  // An ancestral graph has no ribbon, so this is never a long search.
  const obstacle = finish(findClassViolation(declared.structure.graph, 'mag'));
  if (obstacle === undefined || obstacle.kind === 'undecided') return [];
  return [
    {
      code: 'illegal-mag',
      severity: 'warning',
      span:
        directedCycles(declared.structure.graph).length > 0
          ? declared.nameSpan
          : lastEdgeSpan(declared, obstacle.path),
      message: `${formatName(declared.name)} is not a MAG: ${describeClassViolation(iGraphOf(declared.structure), obstacle)}`,
      hint: 'Separation and equivalence are still answered, as for a graph.',
      related: edgeLabels(declared, obstacle.path),
      fixes: () => asKind(model, declared, 'graph'),
    },
  ];
}

/** For a `cpdag` or `pag`. Real discovery output is often illegal, so none of this is an error. */
export function illegalClass(declared: DeclaredGraph, model: Model): Diagnostic[] {
  if (declared.broken) return [];
  const block = classBlock(declared);
  if (block.kind === 'legal' || block.kind === 'informed') return [];
  const [name, kind] = [formatName(declared.name), declared.kind.toUpperCase()];
  const edges = edgesAmong(declared, block.nodes);
  const span = edges.at(-1)?.span ?? declared.nameSpan;
  if (block.kind === 'inexact') {
    const message = `${name} is not a completed ${kind}: ${block.reason}`;
    const hint = 'Claims are about the graphs that fit the marks that it has.';
    return [
      {
        code: 'not-completed',
        severity: 'information',
        span,
        message,
        hint,
        fixes: () => complete(model, declared),
      },
    ];
  }
  return [
    {
      code: declared.kind === 'pag' ? 'illegal-pag' : 'illegal-cpdag',
      severity: 'warning',
      span,
      message: `${name} ${block.certain ? 'is not' : 'may not be'} a legal ${kind}: ${block.reason}`,
      hint: 'It is still drawn, but with no member graph no claim on it can be answered.',
      related: edges.slice(0, MAX_LABELS),
    },
  ];
}

function edgesAmong({ edges, structure }: DeclaredGraph, nodes: readonly number[]): Label[] {
  const [among, named] = [new Set(nodes), iGraphOf(structure)];
  return edges
    .filter(({ from, to }) => among.has(from) && among.has(to))
    .map(({ from, kind, to, span }) => ({ span, message: `${named.text(from)} ${kind} ${named.text(to)}` }));
}
