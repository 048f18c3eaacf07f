// Notes on the positions that a deleted or respelt node leaves behind. None is an error.
import { OBSERVED } from '../../graph/mixed-graph';
import type { Edit, Fix, Span } from '../../syntax/diagnostic';
import { preferred, replace } from '../../syntax/fixes';
import { formatName } from '../../syntax/text/names';
import { Speller } from '../../syntax/text/suggest';
import { type Declaration, type LayoutBlock, mentionsIn, spanOf, type Word } from '../../syntax/tree';
import { replaceStatement } from '../edits/edits';
import type { ParsedText } from '../edits/layout';
import type { BuiltGraph } from '../graphs/declared-graph';
import { type Report, show } from '../report';
import { withoutItem, withoutNode } from './lines';
import { holdsOnlyPosition } from './pos-attributes';

export function checkLeftovers(file: ParsedText, graphs: readonly BuiltGraph[], report: Report): void {
  // What could not be read may hold any name.
  if (graphs.some(({ unread }) => unread)) return;
  if (file.tree.layouts.length > 0) checkLayoutNames(file, graphs, report);
  if (graphs.length > 1 && file.text.includes('pos')) checkPositionOnly(file, graphs, report);
}

function checkLayoutNames(file: ParsedText, graphs: readonly BuiltGraph[], report: Report): void {
  const { layouts } = file.tree;
  const graphNames = new Set(graphs.map(({ name }) => name));
  const placed = layouts.flatMap(({ lines }) => lines.flatMap(({ nodes }) => nodes.map(({ text }) => text)));
  const unknown = new Set(placed);
  for (const { structure } of graphs) {
    for (const name of unknown.size < structure.names.length ? unknown : structure.names)
      if (structure.has(name)) unknown.delete(name);
  }
  const unplaced = (): string[] => {
    const taken = new Set(placed);
    return graphs.flatMap(({ structure }) => structure.names.filter((name) => !taken.has(name)));
  };
  const note = (
    word: Word,
    message: string,
    candidates: () => Iterable<string>,
    removal: () => Edit,
  ): void => {
    const fixes = (): Fix[] => {
      const meant = new Speller().nearest(word.text, candidates());
      const deletion = { title: `Delete ${show(word.text)} from the layout`, edits: [removal()] };
      return meant === undefined
        ? [deletion]
        : [preferred(replace(`Change to ${show(meant)}`, word, formatName(meant))), deletion];
    };
    const hint = 'A layout declares nothing, so this has no effect.';
    report.add({
      code: 'unused-layout',
      severity: 'information',
      faint: true,
      span: spanOf(word),
      message,
      hint,
      fixes,
    });
  };
  for (const block of layouts) {
    for (const word of block.header.graphs.filter(({ text }) => !graphNames.has(text)))
      note(
        word,
        `there is no graph called ${show(word.text)}`,
        () => graphNames,
        () => withoutGraph(file, block, word),
      );
    for (const line of unknown.size > 0 ? block.lines : [])
      for (const word of line.nodes.filter(({ text }) => unknown.has(text)))
        note(word, `no graph has a node ${show(word.text)}`, unplaced, () => withoutNode(file, line, word));
  }
}

/** Without its last name, the block would be for every graph. */
const withoutGraph = (file: ParsedText, block: LayoutBlock, word: Span): Edit =>
  withoutItem(block.header.graphs, word) ?? replaceStatement(file, block, []);

/** `x [pos = "1,2"]` declares x, so it keeps a graph apart from a rival that has no x. */
function checkPositionOnly(file: ParsedText, graphs: readonly BuiltGraph[], report: Report): void {
  const leftovers = new Map(graphs.map((graph) => [graph, positionOnly(graph)]));
  if ([...leftovers.values()].every(({ size }) => size === 0)) return;
  const rivals = new Map<string, BuiltGraph[]>();
  for (const [graph, own] of leftovers) {
    const {
      names,
      graph: { status },
    } = graph.structure;
    const key = names
      .filter((name, node) => status[node] === OBSERVED && !own.has(name))
      .sort()
      .join('\n');
    if (!rivals.get(key)?.push(graph)) rivals.set(key, [graph]);
  }
  for (const group of rivals.values()) {
    for (const graph of group) {
      for (const [name, statements] of leftovers.get(graph)!) {
        const rival = group.find(({ structure }) => !structure.has(name));
        if (!rival) continue;
        const edits = (): Edit[] => statements.map((statement) => replaceStatement(file, statement, []));
        report.add({
          code: 'position-only-node',
          severity: 'information',
          span: spanOf(statements[0]),
          message: `only its position makes ${show(name)} a node of ${show(graph.name)}, which is then not comparable with ${show(rival.name)}`,
          hint: 'A position in a layout block declares no node.',
          fixes: () => [{ title: `Delete ${show(name)} and its position`, edits: edits(), preferred: true }],
        });
      }
    }
  }
}

/** The nodes that nothing but a position mentions, with those statements. */
function positionOnly({ structure, parent, source }: BuiltGraph): Map<string, Declaration[]> {
  const joined = new Uint8Array(structure.names.length);
  structure.graph.forEachEdge((from, _, to) => void (joined[from] = joined[to] = 1));
  const alone = structure.names.filter((name, node) => !joined[node] && !parent?.structure.has(name));
  const found = new Map(alone.map((name): [string, Declaration[]] => [name, []]));
  for (const statement of found.size > 0 ? source.body.statements : []) {
    if (statement.kind !== 'declaration') continue;
    const words = mentionsIn(statement);
    if (words.length === 1 && holdsOnlyPosition(statement)) found.get(words[0].text)?.push(statement);
    else for (const { text } of words) found.delete(text);
  }
  return found;
}
