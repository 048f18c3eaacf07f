import type { Span } from '../../syntax/diagnostic';
import type { DeclaredGraph } from '../model';
import { type Report, show, showAll } from '../report';

export function checkComparable(left: DeclaredGraph, right: DeclaredGraph, span: Span, report: Report): void {
  const sides = [
    [left, right],
    [right, left],
  ]
    .map(([graph, other]) => ({ graph, names: graph.structure.observedNotIn(other.structure) }))
    .filter(({ names }) => names.length > 0);
  if (sides.length === 0) return;
  const lists = sides.map(({ graph, names }) => `only in ${show(graph.name)}: ${showAll(names)}`).join('; ');
  report.error(
    'not-comparable',
    span,
    `${show(left.name)} and ${show(right.name)} have different observed nodes (${lists})`,
    {
      hint: 'Add each missing node to the other graph, or declare it latent.',
      related: sides.map(({ graph, names: [name] }) => ({
        span: graph.nodeSpan(graph.structure.indexOf(name)),
        message: `${show(name)} is observed only in ${show(graph.name)}`,
      })),
    },
  );
}
