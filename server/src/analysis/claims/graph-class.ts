import type { GraphClass } from '../../model/model';
import { findClassViolation, type ClassViolation } from '../../theory/kinds/graph-class';
import type { Search } from '../../base/search';
import type { NamedIGraph } from '../named-i-graph';
import { type Answer, undecided } from './answer';

const CLASS_NAMES: Record<GraphClass, string> = {
  dag: 'a DAG',
  admg: 'an ADMG',
  ancestral: 'ancestral',
  maximal: 'maximal',
  mag: 'a MAG',
  ribbonless: 'ribbonless',
};

const VIOLATIONS: Record<ClassViolation['kind'], string> = {
  'undirected-edge': 'is undirected',
  'bidirected-edge': 'is bidirected',
  'directed-cycle': 'is a directed cycle',
  'arrowhead-at-undirected': 'has an arrowhead at an undirected edge',
  'almost-directed-cycle': 'joins a node to its ancestor by <->',
  ribbon: 'is a ribbon',
  'inducing-path': 'is an inducing path: its ends are not adjacent, and no set separates them',
};

export const describeClassViolation = (named: NamedIGraph, { kind, path }: ClassViolation): string =>
  `${named.path(path).text} ${VIOLATIONS[kind]}`;

export function* answerGraphClass(
  named: NamedIGraph,
  graphClass: GraphClass,
  subject: string,
): Search<Answer> {
  const obstacle = yield* findClassViolation(named.igraph.graph, graphClass);
  if (obstacle === undefined)
    return { verdict: 'true', explanation: `${subject} is ${CLASS_NAMES[graphClass]}` };
  if (obstacle.kind === 'undecided') return undecided(obstacle.reason);
  return {
    verdict: 'false',
    explanation: `${subject} is not ${CLASS_NAMES[graphClass]}: ${describeClassViolation(named, obstacle)}`,
    path: named.path(obstacle.path),
  };
}
