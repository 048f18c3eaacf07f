import type { ClassViolation } from '../../theory/kinds/graph-class';
import type { NamedIGraph } from '../named-i-graph';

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
