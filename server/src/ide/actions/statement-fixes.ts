import { asKind } from '../../analysis/diagnostics/fixes';
import { subjectOffset } from '../../model/claims/claims';
import { changeEdges, formatEdge, namedEdges } from '../../model/edits/edge-edits';
import { addToGraph, addTopLevel, replaceStatement } from '../../model/edits/edits';
import { changeKind } from '../../model/edits/kind-edits';
import { contains, partsOf } from '../../model/edits/layout';
import { deletion, removeFromList, statementAt } from '../../model/edits/list-edits';
import type { DeclaredGraph, Model } from '../../model/model';
import { show } from '../../model/report';
import type { EdgeKind } from '../../protocol/edges';
import type { Diagnostic, Fix, Span } from '../../syntax/diagnostic';
import { insert, preferred, replace } from '../../syntax/fixes';
import { formatName } from '../../syntax/text/names';
import { namesOf, spanOf } from '../../syntax/tree';
import { declareExperiment, dropInherited, giveName, headerAt, makeComparable, rename } from './name-fixes';
import { compareOverShared } from './over-shared';
import { correctSpelling } from './rival-spelling';

type Fixer = (model: Model, diagnostic: Diagnostic) => Fix[];

const unlist: Fixer = (model, { span }) => removeFromList(model, span);

/** The fixes that follow from where a diagnostic stands in the tree. Others come with the diagnostic itself. */
const FIXERS: Readonly<Record<string, readonly Fixer[]>> = {
  syntax: [misplaced, allowCircles],
  'assertion-failed': [negate, checkInstead],
  'assertion-undecided': [checkInstead],
  'self-loop': [removeLoop],
  'not-comparable': [correctSpelling, compareOverShared, makeComparable],
  'duplicate-name': [rename],
  'reserved-name': [rename],
  'cyclic-extends': [dropParent],
  'inherited-circle': [(model, { span }) => withGraph(model, span, (graph) => asKind(model, graph, 'pag'))],
  'conflicting-roles': [dropRole],
  'nothing-to-remove': [removeWhatIsThere, unlist],
  'unknown-node': [dropInherited, declareExperiment],
  'unknown-role': [unlist],
  'invalid-position': [unlist],
  'invalid-colour': [unlist],
  'invalid-cost': [unlist],
  'selection-target': [dropInherited, unlistTarget],
  'selection-in-claim': [unlist],
  'overlapping-sets': [unlist],
  'class-of-graphs': [unlist, observeOnly],
};

export const statementFixes: Fixer = (model, diagnostic) =>
  (FIXERS[diagnostic.code] ?? []).flatMap((fixer) => fixer(model, diagnostic));

function unlistTarget(model: Model, { span }: Diagnostic): Fix[] {
  return statementAt(model, span)?.kind === 'declaration' ? [] : removeFromList(model, span);
}

function withGraph(model: Model, span: Span, fix: (graph: DeclaredGraph) => Fix[]): Fix[] {
  const graph = model.graphs.find(
    (each) => contains(each.span, span) && partsOf(model, each).some((part) => contains(part, span)),
  );
  return graph ? fix(graph) : [];
}

function negate(model: Model, { span }: Diagnostic): Fix[] {
  const claim = statementAt(model, span);
  if (claim?.kind !== 'claim') return [];
  const { end } = claim.keyword;
  if (!claim.negated) return [insert('Assert the opposite: add not', end, ' not')];
  const after = subjectOffset(model.text, claim);
  const not = { start: after - 'not'.length, end: after };
  return [{ title: 'Assert the opposite: drop not', edits: [deletion(model, not)] }];
}

function checkInstead(model: Model, { span }: Diagnostic): Fix[] {
  const claim = statementAt(model, span);
  return claim?.kind === 'claim'
    ? [replace('Only show the answer: write check', claim.keyword, 'check')]
    : [];
}

function removeLoop(model: Model, { span }: Diagnostic): Fix[] {
  const statement = statementAt(model, span);
  if (statement?.kind !== 'declaration') return [];
  const at = statement.links.findIndex(({ operand }) => operand.end === span.end);
  const { arrow, operand } = statement.links[at];
  const left = new Set(namesOf(statement.links[at - 1]?.operand ?? statement.first).map(({ text }) => text));
  const kind =
    ({ '<-': '->', '-|': '->', '|-': '->', '<-o': 'o->', '--o': 'o--' } as Record<string, EdgeKind>)[
      arrow.text
    ] ?? arrow.text;
  const loops = namesOf(operand).flatMap(({ text }) =>
    left.has(text) ? { from: text, kind, to: text } : [],
  );
  const title =
    loops.length === 1 ? `Remove ${formatEdge(loops[0])}` : 'Remove the edge from each node to itself';
  const changes = loops.map((loop) => ({ ...loop, instead: [], undo: [] }));
  return withGraph(model, span, (graph) => [preferred({ title, edits: changeEdges(model, graph, changes) })]);
}

function dropParent(model: Model, { span }: Diagnostic): Fix[] {
  const { name, parent } = headerAt(model, span) ?? {};
  return name && parent
    ? [replace(`Delete extends ${show(parent.text)}`, { start: name.end, end: parent.end }, '')]
    : [];
}

function dropRole(model: Model, { span }: Diagnostic): Fix[] {
  const statement = statementAt(model, span);
  if (statement?.kind !== 'declaration') return [];
  const name = namesOf(statement.first).find(({ start }) => start === span.start);
  if (!name) return [];
  const lines = ['latent', 'selection'].map((role) => `remove ${role} ${formatName(name.text)}`);
  return withGraph(model, span, (graph) =>
    lines.map((line) => ({ title: `Add ${line}`, edits: addToGraph(model, graph, [line]) })),
  );
}

/** For `remove a -> b` where the two are joined in another way, or not at all. */
function removeWhatIsThere(model: Model, { span }: Diagnostic): Fix[] {
  const statement = statementAt(model, span);
  if (statement?.kind !== 'declaration' || statement.links.length !== 1) return [];
  const [{ operand }] = statement.links;
  if ('items' in statement.first || 'items' in operand) return [];
  const [left, right] = [statement.first.text, operand.text];
  const others = withGraph(model, span, (graph) =>
    namedEdges(graph)
      .filter(({ from, to }) => (from === left && to === right) || (from === right && to === left))
      .map((edge) =>
        replace(`Remove ${formatEdge(edge)} instead`, spanOf(statement.first, operand), formatEdge(edge)),
      ),
  );
  return [
    ...(others.length === 1 ? others.map(preferred) : others),
    { title: 'Delete this statement', edits: [replaceStatement(model, statement, [])] },
  ];
}

function observeOnly(model: Model, { span }: Diagnostic): Fix[] {
  const claim = statementAt(model, span);
  if (claim?.kind !== 'claim' || claim.under?.start !== span.start) return [];
  return [replace('Ask it of observational data: under <>', span, 'under <>')];
}

/** For a claim in a block, a setting without a name or with a parent, and an `under` that its claim does not take. */
function misplaced(model: Model, diagnostic: Diagnostic): Fix[] {
  const { span } = diagnostic;
  const header = headerAt(model, span);
  if (header?.keyword.text === 'setting')
    return header.name ? dropParent(model, diagnostic) : giveName(model, header);
  const claim = statementAt(model, span);
  if (claim?.kind !== 'claim') return [];
  if (claim.under?.start === span.start)
    return [{ title: 'Delete the under clause', edits: [deletion(model, span)] }];
  if (claim.keyword.start !== span.start) return [];
  const moved = addTopLevel(model, [model.text.slice(claim.start, claim.end).replace(/\r\n?/g, '\n')], claim);
  return [
    preferred({ title: 'Move it below the block', edits: [replaceStatement(model, claim, []), ...moved] }),
  ];
}

function allowCircles(model: Model, { span }: Diagnostic): Fix[] {
  if (!/^(o-[->o]|(<-|--)o)$/.test(model.text.slice(span.start, span.end))) return [];
  return withGraph(model, span, (graph) => {
    const edits = graph.kind === 'pag' ? undefined : changeKind(model, [graph], 'pag');
    return edits ? [preferred({ title: `Make ${show(graph.name)} a pag`, edits })] : [];
  });
}
