import type { Analysis } from '../../analysis/analysis';
import type { DeclaredGraph, Role } from '../../model/model';
import { namesAfter, termsOf } from '../../model/names/references';
import { MAIN } from '../../model/graphs/sources';
import type { Span } from '../../syntax/diagnostic';
import type { Block, ClaimStatement, Statement, Word } from '../../syntax/tree';
import { mentionsIn } from '../../syntax/tree';
import { experimentsIn, meets, statementsOf } from './statements';

export type NameKind = Role | 'node' | 'graph' | 'setting' | 'experiment';

export interface ColouredName {
  readonly span: Span;
  readonly kind: NameKind;
}

/** What a name means among some graphs: undefined if it is no node of theirs. */
type Scope = (name: string) => NameKind | undefined;

/** The names that meet `range`, in source order. A node has the colour of its first role, wherever it is written. */
export function colouredNames({ model }: Analysis, range: Span): ColouredName[] {
  const names: ColouredName[] = [];
  const add = (word: Word | undefined, kind: NameKind | undefined): void => {
    if (word && kind && word.start < range.end && range.start < word.end) names.push({ span: word, kind });
  };
  const graphAt = new Map(model.graphs.map((graph) => [graph.nameSpan.start, graph]));
  const claimAt = new Map(model.claims.map((claim) => [claim.span.start, claim]));
  const aliases = new Set(
    statementsOf(model.tree)
      .flatMap(experimentsIn)
      .map(({ alias }) => alias?.text),
  );
  const settings = new Set(model.settings.map(({ name }) => name));
  const anyGraph = remembered(scopeOf(model.graphs));
  const main = scopeOf(model.graphs.filter(({ name }) => name === MAIN));

  function addStatement(statement: Statement, scope: Scope): void {
    if (!meets(statement, range)) return;
    for (const word of nodesIn(statement)) add(word, scope(word.text));
    for (const { alias } of experimentsIn(statement)) add(alias, 'experiment');
    if (statement.kind !== 'claim') return;
    const { graph, body, under } = statement;
    add(graph, 'graph');
    if ('right' in body) add(body.right, 'graph');
    for (const word of namesAfter(statement)) {
      const isSetting = word === under?.setting && (settings.has(word.text) || !aliases.has(word.text));
      add(word, isSetting ? 'setting' : 'experiment');
    }
  }

  function addBlock({ header: { keyword, name, parent }, statements }: Block): void {
    const isSetting = keyword.text === 'setting';
    add(name, isSetting ? 'setting' : 'graph');
    add(parent, 'graph');
    const graph = name && graphAt.get(name.start);
    const own = name ? scopeOf(graph ? [graph] : []) : main;
    // What `remove` names may be left only in the graph that this one extends.
    const inherited = scopeOf(graph?.parent ? [graph.parent] : []);
    const scope: Scope = isSetting ? anyGraph : (node) => own(node) ?? inherited(node);
    for (const statement of statements) addStatement(statement, scope);
  }

  for (const item of model.tree.items) {
    const claim = claimAt.get(item.start);
    if (item.kind === 'block') addBlock(item);
    else if (claim) {
      const nodes = scopeOf(claim.graphs);
      addStatement(item, (name) => nodes(name) ?? (aliases.has(name) ? 'experiment' : undefined));
    } else addStatement(item, item.kind === 'intervention' ? anyGraph : main);
  }
  return names.sort((a, b) => a.span.start - b.span.start);
}

/** Where the graphs disagree on a node's role, it is a plain node. */
const scopeOf =
  (graphs: readonly DeclaredGraph[]): Scope =>
  (name) => {
    let found: NameKind | undefined;
    for (const graph of graphs) {
      const node = graph.structure.indexOf(name);
      if (node < 0) continue;
      const kind = graph.rolesOf(node).at(0) ?? 'node';
      if (kind === 'node' || (found && found !== kind)) return 'node';
      found = kind;
    }
    return found;
  };

function remembered(scope: Scope): Scope {
  const known = new Map<string, NameKind | undefined>();
  return (name) => (known.has(name) ? known : known.set(name, scope(name))).get(name);
}

function nodesIn(statement: Statement): readonly Word[] {
  if (statement.kind === 'declaration') return mentionsIn(statement);
  if (statement.kind === 'invalid') return statement.names;
  const targets = experimentsIn(statement).flatMap(({ target }) => target.names);
  return statement.kind === 'claim' ? [...nodesInClaim(statement), ...targets] : targets;
}

const nodesInClaim = (claim: ClaimStatement): Word[] => [
  ...termsOf(claim).flatMap((term) => ('target' in term ? term.target.names : term)),
  ...(claim.cut && 'names' in claim.cut ? claim.cut.names : []),
];
