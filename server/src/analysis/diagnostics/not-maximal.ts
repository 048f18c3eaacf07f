import { addToGraph } from '../../model/edits/edits';
import type { DeclaredGraph, Model } from '../../model/model';
import type { Diagnostic } from '../../syntax/diagnostic';
import { isAncestral } from '../../theory/kinds/ancestral';
import { inducingPath, inseparablePairs } from '../../theory/kinds/maximal';
import { iGraphOf } from '../named-i-graph';
import { capped, edgeLabels, lastEdgeSpan } from './spans';

export function notMaximal(declared: DeclaredGraph, model: Model): Diagnostic[] {
  const { graph } = declared.structure;
  if (declared.broken || !graph.hasBidirected || !isAncestral(graph)) return [];
  const named = iGraphOf(declared.structure);
  return capped(inseparablePairs(graph), ([a, b]) => {
    const path = inducingPath(graph, a, b);
    const edge = `${named.text(a)} <-> ${named.text(b)}`;
    return {
      code: 'not-maximal',
      subject: edge,
      severity: 'information',
      span: lastEdgeSpan(declared, path),
      message: `not maximal: no set separates ${named.text(a)} and ${named.text(b)}, because of the inducing path ${named.path(path).text}`,
      hint: `Leaving out ${edge} predicts no independence; only a perfect intervention could show that it is absent.`,
      related: edgeLabels(declared, path),
      fixes: () => [{ title: `Add ${edge}`, edits: addToGraph(model, declared, [edge]), preferred: true }],
    };
  });
}
