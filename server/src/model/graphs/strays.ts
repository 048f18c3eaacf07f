import { graphWords } from '../../syntax/claim-parts';
import { excerpt } from '../../syntax/fixes';
import type { Block, Statement } from '../../syntax/tree';
import type { BuiltGraph } from './declared-graph';
import { moveIntoBlock } from '../edits/edits';
import type { ParsedText } from '../edits/layout';
import { nodeWords } from './likely-typo';
import { type Report, show } from '../report';
import { MAIN } from './sources';

/** It says something of nodes or edges that are written elsewhere. */
const qualifies = (statement: Statement): boolean =>
  statement.kind === 'declaration'
    ? statement.remove ||
      (statement.links.length === 0 && (statement.role ?? statement.attributes) !== undefined)
    : statement.kind === 'intervention' && statement.remove;

/** As `latent u -> {x, y}` does. */
const startsWithRole = (statement: Statement): boolean =>
  statement.kind === 'declaration' && statement.role !== undefined;

const asksOfMain = (item: Block | Statement): boolean =>
  item.kind === 'claim' && graphWords(item).some(({ text }) => text === MAIN);

const namesIn = (statement: Statement): string[] => nodeWords(statement).map(({ text }) => text);

/**
 * `latent u` below a closing brace belongs to `main`, and leaves u observed in the block. Each graph comes after the one
 * that it extends. Gives the names in such statements.
 */
export function checkStrays(file: ParsedText, graphs: readonly BuiltGraph[], report: Report): Set<string> {
  const main = graphs.find(({ name }) => name === MAIN);
  if (!main || main.unread === 'all' || graphs.length === 1) return new Set();
  if (graphs.some(({ parent }) => parent === main)) return new Set();
  const { items } = file.tree;
  // Edges make a graph of its own, unless they all come with a role and no claim is about it.
  const isLeftOver =
    main.source.body.statements.every((each) => qualifies(each) || startsWithRole(each)) &&
    !items.some(asksOfMain);
  const loose = new Set(
    items
      .filter((item) => item.kind !== 'block')
      .filter((each) => qualifies(each) || (isLeftOver && startsWithRole(each))),
  );
  if (loose.size === 0) return new Set();
  const own = new Set(main.source.body.statements.flatMap((each) => (loose.has(each) ? [] : namesIn(each))));
  for (const name of main.unread ?? []) own.add(name);

  const named = new Map<unknown, BuiltGraph>(
    graphs.filter((graph) => graph !== main).map((graph) => [graph.source.body, graph]),
  );
  const places = items.flatMap((block): Place[] => {
    const graph = named.get(block);
    return graph && block.kind === 'block' ? [{ graph, block }] : [];
  });
  if (places.length === 0) return new Set();
  // For each node, the nearest block above that has it, or else the first below.
  const holders = new Map<string, Place>();
  const pass = (place: Place): void =>
    place.graph.structure.names.forEach((name) => holders.set(name, place));
  places.toReversed().forEach(pass);

  const reasons = new Map<string, string>();
  let passed = 0;
  for (const statement of loose) {
    while (passed < places.length && places[passed].block.start < statement.start) pass(places[passed++]);
    const names = namesIn(statement);
    if (names.some((name) => own.has(name))) continue;
    const holder = names.map((name) => holders.get(name)).find(Boolean);
    // With a misspelt name too, only a `main` that has nothing else gives it away.
    const place =
      holder ?? (own.size === 0 && qualifies(statement) ? places[Math.max(0, passed - 1)] : undefined);
    if (!place) continue;
    const reason = warn(file, statement, place, report);
    for (const graph of [main, place.graph]) graph.slip ??= reason;
    for (const name of names) if (!reasons.has(name)) reasons.set(name, reason);
  }
  // It may have been meant for every graph that has the node, as a top-level experiment is.
  for (const graph of reasons.size > 0 ? graphs : []) {
    const name = graph.structure.names.find((each) => reasons.has(each));
    graph.slip ??= name === undefined ? graph.parent?.slip : reasons.get(name);
  }
  return new Set(reasons.keys());
}

interface Place {
  readonly graph: BuiltGraph;
  readonly block: Block;
}

/** Gives the reason why effects have no answer. */
function warn(file: ParsedText, statement: Statement, { graph, block }: Place, report: Report): string {
  const name = show(graph.name);
  const written = excerpt(file.text.slice(statement.start, statement.end).replace(/\s+/g, ' '));
  if (block.header.from) {
    const remedy = `put it in a graph that extends ${name}`;
    const message = `${name} is read from a file, so this belongs to another graph, ${MAIN}`;
    report.warning('outside-block', statement, message, {
      hint: `Questions about effects have no answer until you ${remedy}, as in graph Mine extends ${name} { … }.`,
    });
    return `\`${written}\` is no part of ${name}, so ${remedy}`;
  }
  const message = `this is outside the braces of ${name}, so it belongs to another graph, ${MAIN}`;
  report.warning('outside-block', statement, message, {
    hint: 'Questions about effects have no answer until it is moved into a block.',
    fixes: () =>
      block.broken
        ? []
        : [{ title: `Move it into ${name}`, edits: moveIntoBlock(file, statement, block), preferred: true }],
  });
  return `\`${written}\` is outside the braces of ${name}, so move it in`;
}
