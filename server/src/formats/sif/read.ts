/** SIF, as Cytoscape and CellNOpt have it: a source, a relation and any number of targets on each line. */
import { edgeWithMarks, hasCircle } from '../../protocol/edges';
import type { EdgeData } from '../../protocol/protocol';
import { marksOf } from '../edge-list/kinds';
import { checkLimit, ImportError, type ParsedFile } from '../import/reader';
import { countLines, Remarks } from '../import/text-cursor';
import { bothWays, isMutual, signOf, withoutOpposedSigns } from '../shared/signs';
import { tableGraph } from '../table/table-edges';

/** CellNOpt's name for a gate. */
export const GATE = /^and\d+$/i;
const HEADER =
  /^(source|from|node_?1|participant_a)\t(interaction|relation|sign|type)\w*\t(target|to|node_?2|participant_b)$/i;

/** Whether what stands alone on a line is an interaction with other separators than the file's. */
export function looksLikeInteraction(name: string): boolean {
  const [, relation, target] = name.split(/"?[\s,;|]+"?/, 3);
  return Boolean(target && (signOf(relation) ?? marksOf(relation) ?? isMutual(relation)));
}

export function readSif(text: string): ParsedFile {
  checkLimit('lines', countLines(text));
  const remarks = new Remarks(text);
  // Cytoscape's rule: one tab anywhere, and names may hold spaces.
  const separator = /^(?!#).*\t/m.test(text) ? '\t' : /\s+/;
  const names = new Set<string>();
  const titles = new Set<string>();
  const edges: EdgeData[] = [];
  let isNetwork = true;
  let isSelection = false;
  let next = 0;
  for (const [index, line] of text.split('\n').entries()) {
    const at = next;
    next += line.length + 1;
    const cells = line
      .split(separator)
      .map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'))
      .filter(Boolean);
    if (cells.length === 0 || cells[0].startsWith('#')) continue;
    if (edges.length === 0 && HEADER.test(cells.join('\t'))) continue;
    const [from, relation, ...targets] = cells;
    if (cells.length === 2 || (cells.length === 1 && looksLikeInteraction(from)))
      throw new ImportError(
        'a line of SIF is one node, or a source, a relation and its targets, parted by tabs on every line or by spaces on every line',
        index + 1,
      );
    if (edges.length === 0 && relation === undefined && /\s/.test(from)) titles.add(from);
    checkLimit('nodes', names.add(from).size);
    const marks = relation === undefined ? undefined : marksOf(relation);
    if (marks?.includes('circle') || (marks?.join() === 'tail,tail' && !/^undirected$/i.test(relation)))
      isNetwork = false;
    isSelection ||= /^selection$/i.test(relation);
    for (const to of targets) {
      checkLimit('nodes', names.add(to).size);
      const sign = signOf(relation);
      if (!marks && !sign && !isMutual(relation))
        remarks.add(
          'read the relations %s as arrows with no sign, from the first name to the others',
          relation,
          at,
        );
      const attributes = {
        ...(sign && { sign }),
        ...(!marks && /\p{L}/u.test(relation) && { interaction: relation }),
      };
      const edge: EdgeData = marks
        ? edgeWithMarks(from, marks[0], marks[1], to)
        : { from, kind: isMutual(relation) ? '--' : '->', to, attributes };
      checkLimit('edges', edges.push(edge));
    }
  }
  for (const { from, to } of edges) for (const end of [from, to]) titles.delete(end);
  for (const title of edges.length > 0 ? titles : []) {
    names.delete(title);
    remarks.add('skipped %s as a title: if it is a node, move it below the interactions', title);
  }
  const direct = withoutOpposedSigns(withoutGates(edges, names, remarks), remarks);
  const read = isNetwork ? bothWays(direct, remarks) : direct;
  const isGraph = isSelection && !read.some(hasCircle);
  return tableGraph(names, read, remarks.warnings(), isGraph ? 'graph' : undefined);
}

/** A gate is no variable, and as a node it would offer itself for adjustment. Its inputs act on its outputs. */
function withoutGates(edges: readonly EdgeData[], names: Set<string>, remarks: Remarks): readonly EdgeData[] {
  const gates = new Map([...names].filter((name) => GATE.test(name)).map((name) => [name, [] as EdgeData[]]));
  for (const edge of edges) for (const end of [edge.from, edge.to]) gates.get(end)?.push(edge);
  const added: EdgeData[] = [];
  for (const [gate, around] of gates) {
    const [inputs, outputs] = [
      around.filter(({ to }) => to === gate),
      around.filter(({ from }) => from === gate),
    ];
    const isPlain = around.every(
      ({ from, to, attributes }) => attributes?.sign && gates.has(from) !== gates.has(to),
    );
    if (!isPlain || inputs.length < 2 || outputs.length === 0) continue;
    checkLimit('edges', added.length + inputs.length * outputs.length);
    for (const { from, attributes } of inputs)
      for (const output of outputs) {
        const sign = attributes!.sign === output.attributes!.sign ? '+' : '-';
        added.push({ from, kind: '->', to: output.to, attributes: { sign } });
      }
    names.delete(gate);
    remarks.add("CellNOpt's gates are no variables, so the inputs of %s point straight at the outputs", gate);
  }
  return edges.filter(({ from, to }) => names.has(from) && names.has(to)).concat(added);
}
