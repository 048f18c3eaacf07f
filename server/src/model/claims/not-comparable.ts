import type { Span } from '../../syntax/diagnostic';
import type { Speller } from '../../syntax/text/suggest';
import { stem } from '../graphs/likely-typo';
import type { DeclaredGraph } from '../model';
import { FEWEST_SHARED, sharedCount } from './shared-nodes';
import { type Report, show, showAll } from '../report';

/** A name that only `graph` observes, and the name in `other` that is spelt almost like it. */
export interface NearName {
  readonly graph: DeclaredGraph;
  readonly name: string;
  readonly other: DeclaredGraph;
  readonly near: string;
}

/** Past this many, the graphs differ by more than slips. */
const MOST_SLIPS = 20;

export function nearNames(left: DeclaredGraph, right: DeclaredGraph, speller: Speller): NearName[] {
  const found: NearName[] = [];
  for (const [graph, other] of [
    [right, left],
    [left, right],
  ]) {
    const unmatched = other.structure.observedNotIn(graph.structure);
    for (const name of graph.structure.observedNotIn(other.structure).slice(0, MOST_SLIPS)) {
      if (other.structure.has(name) || found.some(({ near }) => near === name)) continue;
      // A graph may have the name spelt rightly as well.
      const near = speller.nearest(name, unmatched) ?? speller.nearest(name, other.structure.names);
      if (near !== undefined && stem(near) !== stem(name)) found.push({ graph, name, other, near });
    }
  }
  return found;
}

export function checkShared(left: DeclaredGraph, right: DeclaredGraph, span: Span, report: Report): void {
  const count = sharedCount(left.structure, right.structure);
  if (count >= FEWEST_SHARED) return;
  const message = `${show(left.name)} and ${show(right.name)} share ${count === 0 ? 'no' : 'only one'} observed node, and a comparison needs two`;
  report.error('not-comparable', span, message, {
    hint: 'Nodes are matched by name, and letter case counts.',
  });
}

export function checkComparable(left: DeclaredGraph, right: DeclaredGraph, span: Span, report: Report): void {
  const sides = [
    [left, right],
    [right, left],
  ]
    .map(([graph, other]) => ({ graph, names: graph.structure.observedNotIn(other.structure) }))
    .filter(({ names }) => names.length > 0);
  if (sides.length === 0) return;
  const lists = sides.map(({ graph, names }) => `only in ${show(graph.name)}: ${showAll(names)}`).join('; ');
  const [slip] = nearNames(left, right, report.speller);
  const question = slip ? `; are ${show(slip.name)} and ${show(slip.near)} one name?` : '';
  report.error(
    'not-comparable',
    span,
    `${show(left.name)} and ${show(right.name)} have different observed nodes (${lists})${question}`,
    {
      hint: `${slip ? 'Correct the spelling. Otherwise add' : 'Add'} each missing node to the other graph, or declare it latent. With ~, ‘over shared’ compares the nodes that both have.`,
      related: sides
        .map(({ graph, names }) => ({
          graph,
          name: names.find((each) => each === slip?.name || each === slip?.near) ?? names[0],
        }))
        .map(({ graph, name }) => ({
          span: graph.nodeSpan(graph.structure.indexOf(name)),
          message: `${show(name)} is observed only in ${show(graph.name)}`,
        })),
    },
  );
}
