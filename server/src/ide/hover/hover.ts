// Hovers: one file makes the card for each of a graph, a node, an edge, a target and a table, and `markup` prints it.
import type { Analysis } from '../../analysis/analysis';
import { isClass } from '../../analysis/classes/member';
import { listed, plural } from '../../base/wording';
import { byAlias } from '../../model/experiments/default-targets';
import { familyIn, fits } from '../../model/experiments/families';
import type { DeclaredGraph } from '../../model/model';
import { type Reference, referenceAt } from '../../model/names/references';
import type { Span } from '../../syntax/diagnostic';
import { formatName } from '../../syntax/text/names';
import { sourceCard } from './data';
import { edgeCard } from './edge';
import { graphCard } from './graph';
import type { Card } from './markup';
import { nodeCard } from './node';
import { targetCard } from './target';

export interface Hover {
  readonly span: Span;
  readonly cards: readonly Card[];
}

/** A shared target, and each name in it, belongs to every graph that it fits. */
const MOST_GRAPHS = 3;

export function hover(analysis: Analysis, offset: number): Hover | undefined {
  const reference = referenceAt(analysis.model, offset);
  const cards = reference ? cardsFor(analysis, reference) : [];
  if (reference && cards.length > 0) return { span: reference.span, cards };
  const source = analysis.model.data.sources.find(({ span }) => span.start <= offset && offset <= span.end);
  return source && { span: source.span, cards: [sourceCard(analysis.model, source)] };
}

function cardsFor(analysis: Analysis, reference: Reference): Card[] {
  switch (reference.kind) {
    case 'node':
      return inEach(reference.graphs, (graph) => nodeCard(analysis.model, graph, reference.name));
    case 'edge':
      return [edgeCard(analysis, reference.graph, reference.edge)];
    case 'graph':
      return [withOrigin(graphCard(analysis, reference.graph), reference.graph)];
    case 'target': {
      const { experiment, family } = reference;
      const graphs = reference.graphs.filter((graph) => !isClass(graph) && fits(graph, experiment));
      return inEach(graphs, (graph) => {
        const own = familyIn(family, graph);
        const named = experiment.rivals && byAlias(own.experiments).get(experiment.alias!.name);
        return targetCard(analysis, graph, named ?? experiment, own);
      });
    }
    case 'setting':
      return [];
  }
}

function withOrigin(card: Card, { origin }: DeclaredGraph): Card {
  if (!origin) return card;
  const part = origin.format ? ` read as ${origin.format}` : ` where it is ${formatName(origin.graph.name)}`;
  return { ...card, rows: [{ label: 'From', text: [{ code: origin.name }, part] }, ...card.rows] };
}

function inEach(graphs: readonly DeclaredGraph[], describe: (graph: DeclaredGraph) => Card): Card[] {
  const cards = graphs.slice(0, MOST_GRAPHS).map(describe);
  const rest = graphs.slice(MOST_GRAPHS).map((graph) => formatName(graph.name));
  if (rest.length === 0) return cards;
  const subtitle = `also in ${plural(rest.length, 'more graph')}: ${listed(rest)}`;
  return [...cards, { title: cards[0].title, subtitle, rows: [] }];
}
