import { CHILD, SPOUSE } from '../../graph/mixed-graph';
import type { Fix, Span } from '../../syntax/diagnostic';
import { formatName } from '../../syntax/text/names';
import { mentionsIn, spanOf, type Statement, type Word } from '../../syntax/tree';
import { checkAttributes } from './attribute-slips';
import type { BuiltGraph } from './declared-graph';
import { misspeltNodes } from './misspelt';
import { type Report, show } from '../report';
import type { GraphSource } from './sources';

/** Nodes exist by being mentioned, so a slip of the hand makes a new one without any error. */
export function checkLikelyTypos(graph: BuiltGraph, source: GraphSource, report: Report): void {
  checkAttributes(source.body.statements, report);
  checkSingleQuotes(graph, source, report);
  const { table, hiddenAt } = graph.builder;
  const { names } = table;
  const warned = new Set<number>();
  const warn = (node: number, span: Span, meant: number, message: string): void => {
    if (warned.has(node)) return;
    warned.add(node);
    report.warning('likely-typo', span, message, {
      hint: 'They are two different nodes.',
      related: [{ span: graph.nodeSpan(meant), message: `${show(names[meant])} is first named here` }],
      fixes: () => rename(graph, source, node, meant),
    });
  };

  const hasOwnWarning = (node: number): boolean =>
    graph.contents.writtenEdges > 0 && graph.roleOnly.has(names[node]);

  const capitalised = new Map<string, number>();
  for (let node = 0; node < names.length; node++) {
    const folded = names[node].toLowerCase();
    if (folded === names[node]) continue;
    const twin = capitalised.get(folded) ?? table.get(folded);
    if (!capitalised.has(folded)) capitalised.set(folded, Math.min(node, twin ?? node));
    if (twin === undefined) continue;
    const [first, later] = [Math.min(node, twin), Math.max(node, twin)];
    if (isInherited(graph, later) || hasOwnWarning(first) || hasOwnWarning(later)) continue;
    warn(
      later,
      graph.nodeSpan(later),
      first,
      `${show(names[later])} and ${show(names[first])} differ only in letter case`,
    );
  }

  let joined: Set<number> | undefined;
  const hasEdge = (node: number): boolean =>
    graph.kind === 'pag'
      ? (joined ??= new Set(graph.edges.flatMap(({ from, to }) => [from, to]))).has(node)
      : graph.structure.graph.degree(node, CHILD, SPOUSE) > 0;
  let candidates: string[] | undefined;
  for (const [name, word] of hiddenAt) {
    const node = graph.structure.indexOf(name);
    if (!graph.rolesOf(node).includes('latent') || hasEdge(node) || hasOwnWarning(node)) continue;
    const meant = report.speller.nearest(name, (candidates ??= names.filter((_, each) => hasEdge(each))));
    if (meant === undefined || stem(meant) === stem(name)) continue;
    warn(
      node,
      word,
      graph.structure.indexOf(meant),
      `the latent node ${show(name)} has no edge; did you mean ${show(meant)}?`,
    );
  }

  const mentions = (): string[] => source.body.statements.flatMap(nodeWords).map(({ text }) => text);
  for (const [node, meant] of misspeltNodes(names, mentions, (each) => isInherited(graph, each))) {
    if (warned.has(meant) || hasOwnWarning(node) || hasOwnWarning(meant) || areJoined(graph, node, meant))
      continue;
    const message = `${show(names[node])} is written only once; did you mean ${show(names[meant])}?`;
    warn(node, graph.nodeSpan(node), meant, message);
  }
}

const areJoined = ({ edges }: BuiltGraph, a: number, b: number): boolean =>
  edges.some(({ from, to }) => (from === a && to === b) || (from === b && to === a));

/** A bare name may hold `'`, as in `Y'`, so `'age'` is another node than `age`. */
function checkSingleQuotes(graph: BuiltGraph, source: GraphSource, report: Report): void {
  graph.builder.table.names.forEach((name, node) => {
    if (name[0] !== "'" || !/^'[^']+'$/.test(name) || isInherited(graph, node)) return;
    const span = graph.nodeSpan(node);
    if (span.end - span.start !== name.length) return;
    report.warning('likely-typo', span, `the single quotes are part of the name ${show(name)}`, {
      hint: 'Only double quotes quote a name.',
      fixes: () => [respell(source.body.statements, name, name.slice(1, -1))],
    });
  });
}

/** Names that differ only in their numbers, as `gene1` and `gene2` do, are a series and no slip. */
export const stem = (name: string): string => name.replace(/\d+/g, '0');

const isInherited = ({ parent, structure }: BuiltGraph, node: number): boolean =>
  parent !== undefined && parent.structure.indexOf(structure.names[node]) >= 0;

/** Not offered where merging the two would leave an edge from the node to itself. */
function rename(graph: BuiltGraph, source: GraphSource, node: number, meant: number): Fix[] {
  const { names } = graph.structure;
  if (areJoined(graph, node, meant) || isInherited(graph, node)) return [];
  return [respell(source.body.statements, names[node], names[meant])];
}

export function respell(statements: readonly Statement[], name: string, meant: string): Fix {
  const edits = statements
    .flatMap(nodeWords)
    .filter(({ text }) => text === name)
    .map((word) => ({ span: spanOf(word), text: formatName(meant) }));
  return { title: `Change ${show(name)} to ${show(meant)}`, edits, preferred: true };
}

export function nodeWords(statement: Statement): readonly Word[] {
  if (statement.kind === 'declaration') return mentionsIn(statement);
  return statement.kind === 'intervention' ? statement.experiments.flatMap(({ target }) => target.names) : [];
}
