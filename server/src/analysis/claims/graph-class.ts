import type { GraphClass } from '../../model/model';
import { findClassViolation } from '../../theory/kinds/graph-class';
import type { Search } from '../../base/search';
import { describeClassViolation } from '../classes/violation';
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
