// A `remove` of something that is no longer there is an error, so it goes with what it removed.
import { keysIn, rewrite, variantsOf } from '../../model/edits/edge-edits';
import { contains, ownStatements } from '../../model/edits/layout';
import type { DeclaredGraph, Model } from '../../model/model';
import { ROLES } from '../../protocol/drawing';
import type { Edit } from '../../syntax/diagnostic';
import { type Declaration, mentionsIn } from '../../syntax/tree';
import type { Draft } from './draft';
import { namesRole, withExperiments, withoutEdges, withoutNode, withoutRole } from './statements';

/** What an act may have taken from a graph, and so from its variants. */
export type Loss =
  | { readonly kind: 'edge'; readonly key: string }
  | { readonly kind: 'role'; readonly name: string; readonly role: (typeof ROLES)[number] }
  | { readonly kind: 'node'; readonly name: string }
  | { readonly kind: 'experiment' };

/** A graph's faults show only once the one that it extends has none, so this goes down the generations. */
export function dropIdleRemovals(draft: Draft, loss: Loss): void {
  for (;;) {
    const { model, graph } = draft;
    const family = graph ? [graph, ...variantsOf(model, graph)] : [];
    const edits = family.flatMap((each) => (each.broken ? (firstIdle(model, each, loss) ?? []) : []));
    if (edits.length === 0) return;
    draft.apply(edits);
  }
}

function firstIdle(model: Model, graph: DeclaredGraph, loss: Loss): Edit | undefined {
  const faults = model.diagnostics.filter(
    ({ code }) => code === 'nothing-to-remove' || code === 'unknown-node',
  );
  for (const statement of ownStatements(model, graph)) {
    if (!('remove' in statement) || !statement.remove) continue;
    const spans = faults.map(({ span }) => span).filter((span) => contains(statement, span));
    if (spans.length === 0) continue;
    if (statement.kind === 'declaration') {
      const rest = restOf(model, statement, loss);
      if (rest) return rewrite(model, statement, rest);
    } else if (loss.kind === 'experiment' || loss.kind === 'node') {
      const rest = withExperiments(model, statement, (experiment, { target }) =>
        spans.some((span) => contains(target, span)) ? { ...experiment, target: [] } : experiment,
      );
      return rewrite(model, statement, rest);
    }
  }
  return undefined;
}

/** Undefined if the statement is about something else. */
function restOf(model: Model, statement: Declaration, loss: Loss): string[] | undefined {
  if (loss.kind === 'edge' && keysIn(statement).includes(loss.key))
    return withoutEdges(model, statement, [loss.key]);
  if (loss.kind === 'role' && namesRole(statement, loss.name, loss.role))
    return withoutRole(model, statement, loss.name, loss.role);
  if (loss.kind === 'node' && mentionsIn(statement).some(({ text }) => text === loss.name))
    return withoutNode(model, statement, loss.name, () => false);
  return undefined;
}
