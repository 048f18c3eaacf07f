import { nearNames } from '../../model/claims/not-comparable';
import { contains } from '../../model/edits/layout';
import { BuiltGraph } from '../../model/graphs/declared-graph';
import { respell } from '../../model/graphs/likely-typo';
import type { DeclaredGraph, Model } from '../../model/model';
import { show } from '../../model/report';
import type { Diagnostic, Edit, Fix } from '../../syntax/diagnostic';
import { preferred } from '../../syntax/fixes';
import { Scanner } from '../../syntax/scanner';
import { Speller } from '../../syntax/text/suggest';
import { is, Type } from '../../syntax/tokens';

interface Change {
  readonly graph: DeclaredGraph;
  readonly from: string;
  readonly to: string;
}

/** For two rivals that spell one name in two ways. The rarer spelling is the likelier slip, or else the later. */
export function correctSpelling(model: Model, { span }: Diagnostic): Fix[] {
  const [left, right] = model.claims.find((claim) => contains(claim.span, span))?.graphs ?? [];
  const pairs = left && right ? nearNames(left, right, new Speller()) : [];
  if (pairs.length === 0) return [];
  const counts = countNames(model.text);
  const firstAt = ({ graph, from }: Change): number => graph.nodeSpan(graph.structure.indexOf(from)).start;
  const choices = pairs.map(({ graph, name, other, near }): Change[] => {
    const change = { graph, from: name, to: near };
    if (graph.structure.has(near)) return [change];
    return [change, { graph: other, from: near, to: name }].sort(
      (a, b) => counts.get(a.from)! - counts.get(b.from)! || firstAt(b) - firstAt(a),
    );
  });
  const likeliest = preferred(fixOf(choices.map(([first]) => first)));
  return choices.some((each) => each.length > 1)
    ? [likeliest, fixOf(choices.map((each) => each.at(-1)!))]
    : [likeliest];
}

function countNames(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  const scanner = new Scanner(text);
  for (let token = scanner.next(undefined); !is(token, Type.End); token = scanner.next(token))
    if (is(token, Type.Name)) counts.set(token.text, (counts.get(token.text) ?? 0) + 1);
  return counts;
}

const fixOf = (changes: readonly Change[]): Fix => ({
  title: `Change ${changes.map(({ graph, from, to }) => `${show(from)} to ${show(to)} in ${show(graph.name)}`).join(', and ')}`,
  edits: changes.flatMap(editsOf),
});

/** The name may be written in a graph that this one extends. */
function editsOf({ graph, from, to }: Change): Edit[] {
  const edits: Edit[] = [];
  for (
    let each: DeclaredGraph | undefined = graph.memberOf ?? graph;
    each instanceof BuiltGraph;
    each = each.parent
  )
    edits.push(...respell(each.source.body.statements, from, to).edits);
  return edits;
}
