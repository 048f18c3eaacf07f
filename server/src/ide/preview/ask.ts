import { assumptions, assumptionNotes } from '../../analysis/assumptions';
import { answerSeparated } from '../../analysis/claims/separated';
import { anyMember, isClass } from '../../analysis/classes/member';
import { underClause } from '../../analysis/regime';
import { iGraphOf } from '../../analysis/named-i-graph';
import { independence, separationClaim } from '../../analysis/wording';
import { SELECTION } from '../../graph/mixed-graph';
import type { Term } from '../../model/model';
import type { Remark } from '../../protocol/preview';
import type { Statement } from './marks';
import { plain } from './remarks';
import { nameOf, type Sheet, VIEW_LABELS } from './sheet';
import { cutSetting, isAsWritten } from './subject';

/** Why the sheet takes no question, if it takes none. */
export function whyNotAsk({ view, graph }: Sheet): string | undefined {
  if (!isAsWritten(view))
    return `Ask in the I-graph or Graph view: the paths of this one (${VIEW_LABELS[view]}) are not the graph's own.`;
  const member = anyMember(graph);
  return 'reason' in member ? `There is nothing to ask: ${member.reason}.` : undefined;
}

/** The node's number in the sheet's I-graph, or -1. */
function numberOf({ graph: { structure }, family }: Sheet, name: string): number {
  const declared = structure.indexOf(name);
  if (declared >= 0) return declared;
  const named = iGraphOf(structure, family);
  for (let node = named.omega(0); node < named.igraph.graph.size; node++)
    if (named.name(node) === name) return node;
  return -1;
}

/** Those that every sheet has. A selection node is conditioned on already. */
export const askable = (sheets: readonly Sheet[], names: readonly string[]): string[] =>
  names.filter((name) =>
    sheets.every((sheet) => {
      const node = numberOf(sheet, name);
      return node >= 0 && sheet.graph.structure.graph.status[node] !== SELECTION;
    }),
  );

export interface Reply extends Statement {
  /** Absent until both ends are picked. */
  readonly answer?: { readonly remark: Remark; readonly assertion: string };
}

/** The sheet takes questions, and the names are askable: the two ends, then the conditioning set. */
export function ask(sheet: Sheet, names: readonly string[]): Reply {
  const sets = { ends: names.slice(0, 2), given: names.slice(2) };
  const graph = anyMember(sheet.graph);
  if (names.length < 2 || 'reason' in graph) return sets;
  const { family } = sheet;
  const { structure, nameSpan: span } = graph;
  const size = iGraphOf(structure, family).omega(0);
  const nodes = names.map((name) => numberOf(sheet, name));
  const [a, b, ...given] = nodes.map((node): Term =>
    node < size ? { kind: 'node', index: node, span } : { kind: 'omega', index: node - size, span },
  );
  const cut = sheet.cut.map((name) => structure.indexOf(name));
  const { path } = answerSeparated({ kind: 'separated', graph, a: [a], b: [b], given, family, cut });

  const [first, second, ...rest] = iGraphOf(structure, family).texts(nodes);
  const name = nameOf(sheet);
  const statement = independence(first, second, rest);
  const member = isClass(sheet.graph) ? ' in one member of the class' : '';
  const remark: Remark = path
    ? { tone: 'no', text: `Connected in ${name}: ${statement} fails, as ${path.text} is open${member}.` }
    : { tone: 'yes', text: `Separated in ${name}: ${statement} holds, as every path is blocked.` };
  const clause = cut.length > 0 ? ` ${cutSetting(sheet.cut)}` : underClause(family);
  const assertion = `assert ${path ? 'not ' : ''}${name}: ${separationClaim(first, second, rest)}${clause}`;
  return { ...sets, path, answer: { remark, assertion } };
}

const PROMPTS = [
  'Click the first of two nodes.',
  'Click the second node.',
  'Click other nodes to condition on them.',
];

/** The answers so far, and what to do next. */
export function describeReplies(sheets: readonly Sheet[], replies: readonly Reply[]): Remark[] {
  const picked = replies[0].ends.length;
  const graphs = sheets.map(({ graph }) => anyMember(graph)).filter((graph) => 'structure' in graph);
  const [{ family, cut, graph }] = sheets;
  const cutNodes = cut.map((name) => graph.structure.indexOf(name));
  const proviso = assumptionNotes(picked === 2 ? assumptions(graphs, family, cutNodes) : []);
  const hints = [
    PROMPTS[picked],
    graphs.some(({ structure }) => structure.graph.selection.length > 0) &&
      'Selection nodes are always conditioned on.',
    ...proviso,
  ];
  const actions: Remark['actions'] = [
    ...(picked === 2 ? [{ id: 'insert', label: 'Insert as assert' } as const] : []),
    ...(picked > 0 ? [{ id: 'clear', label: 'Clear' } as const] : []),
  ];
  return [
    ...replies.flatMap(({ answer }) => answer?.remark ?? []),
    { ...plain(hints.filter(Boolean).join(' ')), actions },
  ];
}
