// Copies a graph out of another file's model. The copy holds no position of this file, so it outlives every edit here.
import type { Span } from '../../syntax/diagnostic';
import type { Attribute, Declaration, Link, Word } from '../../syntax/tree';
import { defaultFamily } from '../experiments/default-targets';
import { LAYOUT_KEYS } from '../layouts/layouts';
import type { Experiment, Origin } from '../model';
import type { Report } from '../report';
import { BlockBuilder } from '../graphs/builder';

/** `BuiltGraph` gives the span of the path in its place. */
const ELSEWHERE: Span = { start: -1, end: -1 };

const word = <Text extends string>(text: Text): Word<Text> => ({ text, ...ELSEWHERE });

const pairs = (attributes: Iterable<[string, string]>): Attribute[] =>
  Array.from(attributes, ([key, value]) => ({ key: word(key), value: word(value) }));

const declaration = (first: Word, links: Link[], items: Attribute[], role?: Word): Declaration => ({
  kind: 'declaration',
  ...ELSEWHERE,
  remove: false,
  role,
  first,
  links,
  attributes: items.length > 0 ? { ...ELSEWHERE, items, braced: false } : undefined,
});

/** Positions and tiers are left to `FileLayouts`, where this file's layouts come first. */
export function copyGraph(name: string, { graph }: Origin, report: Report): BlockBuilder {
  const builder = new BlockBuilder(name, undefined, graph.edges.length, report, { left: Infinity });
  const words = graph.structure.names.map(word);
  words.forEach((each, node) => {
    const kept = [...graph.attributesOf(node)].filter(([key]) => !LAYOUT_KEYS.some((other) => other === key));
    builder.declare(declaration(each, [], pairs(kept)));
    for (const role of graph.rolesOf(node)) builder.declare(declaration(each, [], [], word(role)));
  });
  for (const { from, kind, to, attributes } of graph.edges)
    builder.declare(declaration(words[from], [{ arrow: word(kind), operand: words[to] }], pairs(attributes)));
  builder.settle();
  return builder;
}

/** Those that it has by default in its file, where some may stand at the top level. */
export const copyExperiments = ({ model, graph, span }: Origin): Experiment[] =>
  defaultFamily(model, graph).experiments.map(({ target, perfect, cost, alias }) => ({
    ...(cost !== undefined && { cost }),
    target: target.map(({ name }) => ({ name, span })),
    perfect,
    alias: alias && { name: alias.name, span },
    span,
  }));
