import { listed } from '../../base/wording';
import type { Question } from '../../model/model';
import { changingPath } from '../../theory/predictions/invariance';
import { densityText } from '../factorization';
import { describeFamily, familySuffix } from '../regime';
import { iGraphOf } from '../named-i-graph';
import type { Answer } from './answer';

export function answerInvariant({
  graph,
  nodes,
  given,
  family,
  omegas,
}: Question & { kind: 'invariant' }): Answer {
  const named = iGraphOf(graph.structure, family);
  const density = densityText(named, nodes, given);
  if (omegas.length === 0)
    return { verdict: 'true', explanation: `${density} is invariant: there are no two regimes to compare` };
  const regime = describeFamily(family);
  const found = changingPath(named.igraph, omegas, nodes, given);
  if (found === undefined) {
    const sources = listed(named.texts(omegas.map((place) => named.omega(place))), 5);
    const explanation = `${density} is invariant ${regime}: every path from ${sources} is blocked`;
    const brief = `invariant: every path from ${sources} is blocked${familySuffix(family)}`;
    return { verdict: 'true', explanation, brief };
  }
  const path = named.path(found);
  const explanation = `${named.text(found.nodes[0])} can change ${density} ${regime}: ${path.text} is open`;
  return {
    verdict: 'false',
    explanation,
    brief: `it can change: ${path.text} is open${familySuffix(family)}`,
    path,
  };
}
