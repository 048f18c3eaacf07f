// What lies under the cursor: a name, which `occurrences` resolves, or else an arrow or a target.
import { termsOf } from '../../syntax/claim-parts';
import type { Span } from '../../syntax/diagnostic';
import {
  type ClaimStatement,
  type Declaration,
  namesOf,
  spanOf,
  type Target,
  type Word,
} from '../../syntax/tree';
import { byAlias, defaultFamily, familyOf, namedAmong } from '../experiments/default-targets';
import { isEdge, type Reading, READINGS } from '../graphs/edge-list';
import { fits, keyOf, mentionOf, targetKey } from '../experiments/experiments';
import type { Claim, DeclaredEdge, DeclaredGraph, Experiment, Family, Model, Setting } from '../model';
import { settingFamily } from '../experiments/under';
import { graphOf, graphsWith, isSetting, type Occurrence, occurrences } from './occurrences';

/** What a piece of text stands for. */
export type Reference =
  | {
      readonly kind: 'node';
      /** Those that it is a node of here: one inside a block, several in a top-level target or a pair's claim. */
      readonly graphs: readonly DeclaredGraph[];
      readonly name: string;
      readonly span: Span;
    }
  | { readonly kind: 'graph'; readonly graph: DeclaredGraph; readonly span: Span }
  | { readonly kind: 'setting'; readonly setting: Setting; readonly span: Span }
  | { readonly kind: 'edge'; readonly graph: DeclaredGraph; readonly edge: DeclaredEdge; readonly span: Span }
  | {
      readonly kind: 'target';
      readonly experiment: Experiment;
      readonly graphs: readonly DeclaredGraph[];
      readonly family: Family;
      readonly span: Span;
    };

/** A cursor just after a word is still on it, unless something else starts there. */
export function referenceAt(model: Model, offset: number): Reference | undefined {
  return referenceOn(model, offset) ?? referenceOn(model, offset - 1);
}

const covers = (span: Span | undefined, at: number): span is Span =>
  !!span && span.start <= at && at < span.end;

const find = <Item extends Span>(items: readonly (Item | undefined)[], at: number): Item | undefined =>
  items.find((item) => covers(item, at));

/** What the character at `at` is part of. It reads the tree, so building a model prepares nothing for it. */
function referenceOn(model: Model, at: number): Reference | undefined {
  const item = find(model.tree.items, at);
  const name = occurrences(model, (word) => covers(word, at), { start: at, end: at }).at(0);
  if (name && name.kind !== 'alias') return named(model, name);
  if (!item) return undefined;
  const block = item.kind === 'block' ? item : undefined;
  const graph = graphOf(model, block);
  if (graph && block?.header.from) return { kind: 'graph', graph, span: spanOf(block) };
  if (graph && block && !block.header.name && covers(block.header.keyword, at))
    return { kind: 'graph', graph, span: spanOf(block.header.keyword) };
  const statement = block ? find(block.statements, at) : item;
  if (statement?.kind === 'declaration')
    return graph && edgeIn(statement, (statement.remove && graph.parent) || graph, at);
  if (statement?.kind === 'claim') {
    const claim = model.claims.find(({ span }) => covers(span, at));
    return claim && inClaim(model, statement, claim, at, name?.declares ? undefined : name?.word);
  }
  if (!block) return declared(familyOf(model.experiments), model.graphs, at);
  if (!isSetting(block)) return graph && declared(defaultFamily(model, graph), [graph], at);
  const setting = model.settings.find(({ span }) => span.start === block.header.name?.start);
  return setting && declared(settingFamily(setting), model.graphs, at);
}

function named(model: Model, name: Occurrence): Reference | undefined {
  const span = spanOf(name.word);
  if (name.kind === 'node') {
    const graphs = graphsWith(name);
    return graphs.length > 0 ? { kind: 'node', graphs, name: name.word.text, span } : undefined;
  }
  const { owner } = name;
  if (typeof owner !== 'object') return undefined;
  if ('nameSpan' in owner) return { kind: 'graph', graph: owner, span };
  const setting = model.settings.find((each) => covers(owner, each.span.start));
  return setting && { kind: 'setting', setting, span };
}

/** An experiment of the family, where it is declared. */
function declared(family: Family, graphs: readonly DeclaredGraph[], at: number): Reference | undefined {
  const experiment = family.experiments.find(
    ({ span, alias }) => covers(span, at) || covers(alias?.span, at),
  );
  if (!experiment) return undefined;
  const span = experiment.alias && !covers(experiment.span, at) ? experiment.alias.span : experiment.span;
  const reached = graphs.filter((graph) => fits(graph, experiment) && !hasOtherTarget(graph, experiment));
  return { kind: 'target', experiment, graphs: reached, family, span };
}

function hasOtherTarget({ experiments }: DeclaredGraph, experiment: Experiment): boolean {
  const own = experiment.alias && !experiment.local && byAlias(experiments).get(experiment.alias.name);
  return !!own && keyOf(own) !== keyOf(experiment);
}

/** An arrow between groups stands for the first of its edges. */
function edgeIn({ first, links }: Declaration, graph: DeclaredGraph, at: number): Reference | undefined {
  const link = links.findIndex(({ arrow }) => covers(arrow, at));
  if (link < 0) return undefined;
  const { arrow, operand } = links[link];
  const left = namesOf(links[link - 1]?.operand ?? first).at(0);
  const right = namesOf(operand).at(0);
  if (!left || !right) return undefined;
  const [from, to] = [left, right].map(({ text }) => graph.structure.indexOf(text));
  const edge = graph.edges.find((each) => isEdge(each, from, READINGS.get(arrow.text) as Reading, to));
  return edge && { kind: 'edge', graph, edge, span: spanOf(arrow) };
}

/** `cited` is the name of an experiment, if the cursor is on one. */
function inClaim(
  model: Model,
  { body, cut }: ClaimStatement,
  { graphs, question }: Claim,
  at: number,
  cited: Word | undefined,
): Reference | undefined {
  const fallback = graphs.length > 0 ? defaultFamily(model, graphs[0]) : familyOf([]);
  const family = question.kind === 'error' ? fallback : question.family;
  if (cited) {
    const listed = byAlias(family.experiments).get(cited.text);
    const found = listed ?? namedAmong(model, graphs, cited.text);
    if (!found) return undefined;
    const experiment = cited === cut ? { ...found, perfect: true } : found;
    const span = spanOf(cited);
    return { kind: 'target', experiment, graphs, family: listed ? family : familyOf([experiment]), span };
  }
  const term = find(termsOf(body), at);
  const target = term && 'target' in term ? term.target : cut && 'names' in cut ? find([cut], at) : undefined;
  if (!target?.names.length || question.kind === 'error') return declared(family, graphs, at);
  if (!term) {
    const experiment = undeclared(target, true);
    return { kind: 'target', experiment, graphs, family: familyOf([experiment]), span: experiment.span };
  }
  const key = targetKey(target.names.map(({ text }) => text));
  const ordinal = Number(('ordinal' in term && term.ordinal?.text) || 1);
  const experiment =
    family.experiments.filter((each) => keyOf(each) === key)[ordinal - 1] ?? undeclared(target, false);
  return { kind: 'target', experiment, graphs, family, span: spanOf(term) };
}

/** The target of `do`, or a symmetric difference under `controlled`. */
const undeclared = (target: Target, perfect: boolean): Experiment => ({
  target: [...new Map(target.names.map((word) => [word.text, mentionOf(word)])).values()],
  perfect,
  alias: undefined,
  span: spanOf(target),
});
