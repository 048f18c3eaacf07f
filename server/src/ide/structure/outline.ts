// structure/ has the outline (this file), folding, colours and inlay hints. None of them needs graph theory.
import type { Analysis } from '../../analysis/analysis';
import { plural } from '../../base/wording';
import type { Claim, DeclaredGraph, Experiment, Model } from '../../model/model';
import type { Span } from '../../syntax/diagnostic';
import { formatName, formatTarget } from '../../syntax/text/names';
import { type LayoutBlock, spanOf } from '../../syntax/tree';

export interface OutlineItem {
  /** `more` stands for the items that a long list leaves out. */
  readonly kind: 'graph' | 'setting' | 'layout' | 'node' | 'experiment' | 'data' | 'claim' | 'more';
  readonly name: string;
  readonly detail: string;
  readonly span: Span;
  /** The part of `span` to select. */
  readonly nameSpan: Span;
  readonly children: readonly OutlineItem[];
}

const MOST_IN_A_LIST = 1000;
/** Shared among the graphs and settings of a file. */
const MOST_CHILDREN = 10_000;
const LONGEST_CLAIM = 100;

export function outline({ model }: Analysis): OutlineItem[] {
  const { graphs, settings, experiments, claims, tree } = model;
  const most = Math.min(MOST_IN_A_LIST, Math.ceil(MOST_CHILDREN / (graphs.length + settings.length)));
  const blocks = new Map(
    tree.items.flatMap((item) => (item.kind === 'block' ? [[item.header.name?.start, spanOf(item)]] : [])),
  );
  return inOrder([
    ...graphs.map((graph) => graphItem(graph, most)),
    ...settings.map(({ name, span, experiments }): OutlineItem => ({
      kind: 'setting',
      name: formatName(name),
      detail: `setting · ${plural(experiments.length, 'experiment')}`,
      span: blocks.get(span.start) ?? span,
      nameSpan: span,
      children: capped(experiments, most, 'experiment', experimentItem),
    })),
    ...capped(tree.layouts, MOST_IN_A_LIST, 'layout', layoutItem),
    ...capped(experiments, MOST_IN_A_LIST, 'experiment', experimentItem),
    ...capped(model.data.sources, MOST_IN_A_LIST, 'table', ({ span, nameSpan }) => ({
      ...leaf('data', model.text.slice(nameSpan.start, nameSpan.end), 'data', span),
      nameSpan,
    })),
    ...capped(claims, MOST_IN_A_LIST, 'claim', (claim) => claimItem(model, claim)),
  ]);
}

const inOrder = (items: OutlineItem[]): OutlineItem[] => items.sort((a, b) => a.span.start - b.span.start);

const leaf = (kind: OutlineItem['kind'], name: string, detail: string, span: Span): OutlineItem => ({
  kind,
  name,
  detail,
  span,
  nameSpan: span,
  children: [],
});

function capped<Source>(
  sources: readonly Source[],
  most: number,
  noun: string,
  itemOf: (source: Source) => OutlineItem,
): OutlineItem[] {
  const items = sources.slice(0, most + 1).map(itemOf);
  const more = `… ${plural(sources.length - most, `more ${noun}`)}`;
  if (sources.length > most + 1) items[most] = leaf('more', more, 'not listed', items[most].span);
  return items;
}

/** What a graph inherits is listed where it is written. */
function graphItem(graph: DeclaredGraph, most: number): OutlineItem {
  const { name, kind, span, nameSpan, parent, structure } = graph;
  const isOwn = ({ start }: Span): boolean => span.start <= start && start < span.end;
  const nodes = [...structure.names.keys()].filter((node) => isOwn(graph.nodeSpan(node)));
  const experiments = graph.experiments.filter((experiment) => isOwn(experiment.span));
  const nodeItem = (node: number): OutlineItem =>
    leaf('node', formatName(structure.names[node]), graph.rolesOf(node).join(', '), graph.nodeSpan(node));
  return {
    kind: 'graph',
    name: formatName(name),
    detail: `${kind}${parent ? ` extends ${formatName(parent.name)}` : ''} · ${plural(structure.names.length, 'node')}`,
    span,
    nameSpan,
    children: inOrder([
      ...capped(nodes, most, 'node', nodeItem),
      ...capped(experiments, most, 'experiment', experimentItem),
    ]),
  };
}

function layoutItem(layout: LayoutBlock): OutlineItem {
  const { keyword, graphs } = layout.header;
  const detail = graphs.map(({ text }) => formatName(text)).join(', ') || 'all graphs';
  return { ...leaf('layout', 'layout', detail, spanOf(layout)), nameSpan: keyword };
}

function experimentItem({ target, perfect, alias, span }: Experiment): OutlineItem {
  const written = formatTarget(target.map(({ name }) => name));
  const detail = perfect ? 'perfect experiment' : 'experiment';
  if (!alias) return leaf('experiment', written, detail, span);
  const item = leaf('experiment', formatName(alias.name), `${detail} ${written}`, alias.span);
  return { ...item, span: spanOf(span, alias.span) };
}

function claimItem({ text }: Model, { span }: Claim): OutlineItem {
  const characters = [...text.slice(span.start, span.end).replace(/\s+/g, ' ')];
  const cut = characters.length > LONGEST_CLAIM ? '…' : '';
  return leaf('claim', characters.slice(0, LONGEST_CLAIM).join('') + cut, '', span);
}
