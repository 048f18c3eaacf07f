import type { Span } from '../../syntax/diagnostic';
import type {
  Block,
  ClaimStatement,
  Declaration,
  Statement,
  Target,
  TermSyntax,
  Word,
} from '../../syntax/tree';
import { mentionsIn, namesOf, spanOf } from '../../syntax/tree';
import { byAlias, defaultFamily, familyOf, namedAmong } from '../experiments/default-targets';
import { isEdge, type Reading, READINGS } from '../graphs/edge-list';
import { fits, keyOf, mentionOf, targetKey } from '../experiments/experiments';
import type { Claim, DeclaredEdge, DeclaredGraph, Experiment, Family, Model, Setting } from '../model';
import { MAIN } from '../graphs/sources';
import { settingFamily } from '../experiments/under';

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
  if (!item) return undefined;
  if (item.kind === 'block') return inBlock(model, item, at);
  const claim = model.claims.find(({ span }) => covers(span, at));
  if (claim)
    return item.kind === 'claim' ? inClaim(model, item, claim, at) : inBrokenClaim(model, item, claim, at);
  if (item.kind === 'intervention' || (item.kind === 'invalid' && item.subject === 'experiment')) {
    return inShared(model, item, familyOf(model.experiments), at);
  }
  const main = model.graphs.find(({ name }) => name === MAIN);
  return main && inGraph(model, item, main, at);
}

function inBlock(model: Model, { header, statements }: Block, at: number): Reference | undefined {
  const { keyword, name, parent } = header;
  const statement = find(statements, at);
  if (keyword.text === 'setting') {
    const setting = model.settings.find(({ span }) => span.start === name?.start);
    if (setting && covers(name, at)) return { kind: 'setting', setting, span: setting.span };
    return setting && statement && inShared(model, statement, settingFamily(setting), at);
  }
  if (covers(parent, at)) return graphNamed(model, parent);
  const graph = model.graphs.find((each) => (name ? each.nameSpan.start === name.start : each.name === MAIN));
  if (graph && covers(name ?? keyword, at)) return { kind: 'graph', graph, span: spanOf(name ?? keyword) };
  return graph && statement && inGraph(model, statement, graph, at);
}

function graphNamed(model: Model, word: Word): Reference | undefined {
  const graph = model.graphs.find(({ name }) => name === word.text);
  return graph && { kind: 'graph', graph, span: spanOf(word) };
}

function settingNamed(model: Model, word: Word): Reference | undefined {
  const setting = model.settings.find(({ name }) => name === word.text);
  return setting && { kind: 'setting', setting, span: spanOf(word) };
}

function node(word: Word | undefined, among: readonly DeclaredGraph[]): Reference | undefined {
  const graphs = word ? among.filter(({ structure }) => structure.indexOf(word.text) >= 0) : [];
  return word && graphs.length > 0
    ? { kind: 'node', graphs, name: word.text, span: spanOf(word) }
    : undefined;
}

function wordIn(statement: Statement, at: number): Word | undefined {
  if (statement.kind === 'declaration') return find(mentionsIn(statement), at);
  if (statement.kind === 'intervention')
    return find(
      statement.experiments.flatMap(({ target }) => target.names),
      at,
    );
  return statement.kind === 'invalid' ? find(statement.names, at) : undefined;
}

/** An experiment of the family, where it is declared. */
function declared(family: Family, graphs: readonly DeclaredGraph[], at: number): Reference | undefined {
  const experiment = family.experiments.find(
    ({ span, alias }) => covers(span, at) || covers(alias?.span, at),
  );
  if (!experiment) return undefined;
  const span = experiment.alias && !covers(experiment.span, at) ? experiment.alias.span : experiment.span;
  return {
    kind: 'target',
    experiment,
    graphs: graphs.filter((graph) => fits(graph, experiment) && !hasOtherTarget(graph, experiment)),
    family,
    span,
  };
}

function hasOtherTarget({ experiments }: DeclaredGraph, experiment: Experiment): boolean {
  const own = experiment.alias && !experiment.local && byAlias(experiments).get(experiment.alias.name);
  return !!own && keyOf(own) !== keyOf(experiment);
}

function inShared(model: Model, statement: Statement, family: Family, at: number): Reference | undefined {
  const word = wordIn(statement, at);
  return word ? node(word, model.graphs) : declared(family, model.graphs, at);
}

function inGraph(
  model: Model,
  statement: Statement,
  graph: DeclaredGraph,
  at: number,
): Reference | undefined {
  const word = wordIn(statement, at);
  const { parent } = graph;
  // What `remove` names may be left only in the graph that this one extends.
  if (word) return node(word, [graph]) ?? (parent && node(word, [parent]));
  if (statement.kind !== 'declaration') return declared(defaultFamily(model, graph), [graph], at);
  return edgeIn(statement, statement.remove && parent ? parent : graph, at);
}

/** An arrow between groups stands for the first of its edges. */
function edgeIn({ first, links }: Declaration, graph: DeclaredGraph, at: number): Reference | undefined {
  const link = links.findIndex(({ arrow }) => covers(arrow, at));
  if (link < 0) return undefined;
  const { arrow, operand } = links[link];
  const [left, right] = [link === 0 ? first : links[link - 1].operand, operand].map((each) =>
    namesOf(each).at(0),
  );
  if (!left || !right) return undefined;
  const [from, to] = [left, right].map(({ text }) => graph.structure.indexOf(text));
  const edge = graph.edges.find((each) => isEdge(each, from, READINGS.get(arrow.text) as Reading, to));
  return edge && { kind: 'edge', graph, edge, span: spanOf(arrow) };
}

function inBrokenClaim(model: Model, statement: Statement, claim: Claim, at: number): Reference | undefined {
  const word = wordIn(statement, at);
  if (!word) return undefined;
  const first = statement.kind === 'invalid' && statement.names[0] === word;
  const graph = graphNamed(model, word);
  return (first ? graph : undefined) ?? node(word, claim.graphs) ?? graph ?? settingNamed(model, word);
}

function inClaim(
  model: Model,
  statement: ClaimStatement,
  { graphs, question }: Claim,
  at: number,
): Reference | undefined {
  const { body, under, cut } = statement;
  const graphWord = find([statement.graph, 'right' in body ? body.right : undefined], at);
  if (graphWord) return graphNamed(model, graphWord);
  const setting = under?.setting && covers(under.setting, at) && settingNamed(model, under.setting);
  if (setting) return setting;

  const fallback = graphs.length > 0 ? defaultFamily(model, graphs[0]) : familyOf([]);
  const family = 'family' in question ? question.family : fallback;
  const cited = find(namesAfter(statement), at);
  if (cited) {
    const listed = byAlias(family.experiments).get(cited.text);
    const found = listed ?? namedAmong(model, graphs, cited.text);
    const experiment = found && cited === cut ? { ...found, perfect: true } : found;
    const span = spanOf(cited);
    return (
      experiment && {
        kind: 'target',
        experiment,
        graphs,
        family: listed ? family : familyOf([experiment]),
        span,
      }
    );
  }
  const term = find(termsOf(statement), at);
  const target =
    term && 'target' in term
      ? term.target
      : find(
          [cut && 'names' in cut ? cut : undefined, ...(under?.experiments ?? []).map((each) => each.target)],
          at,
        );
  const word = term && 'text' in term ? term : find(target?.names ?? [], at);
  if (word) {
    const experiment = family.experiments.find(({ alias }) => alias?.name === word.text);
    return (
      node(word, graphs) ?? (experiment && { kind: 'target', experiment, graphs, family, span: spanOf(word) })
    );
  }
  if (!target?.names.length || question.kind === 'error' || (!term && target !== cut))
    return declared(family, graphs, at);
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

/** The names of settings and experiments that follow `under` or `do`. */
export const namesAfter = ({ under, cut }: ClaimStatement): Word[] => [
  ...(under?.setting ? [under.setting] : []),
  ...(under?.named ?? []).map(({ name }) => name),
  ...(cut && 'text' in cut ? [cut] : []),
];

export function termsOf({ body }: ClaimStatement): readonly TermSyntax[] {
  switch (body.kind) {
    case 'separated':
      return [body.a, body.b, body.given].flatMap((group) => group?.items ?? []);
    case 'invariant':
      return [body.nodes.items, body.given?.items ?? [], body.between ?? []].flat();
    case 'adjust':
      return [body.set, body.exposures, body.outcomes].flatMap(namesOf);
    default:
      return [];
  }
}
