/** An identification formula, over nodes by name or by number. */
export type Formula<Node = string> =
  /** A distribution that the study has. `do` is the whole target of one experiment. */
  | { readonly p: readonly Node[]; readonly given: readonly Node[]; readonly do?: readonly Node[] }
  /** It binds its nodes, and hides the same ones outside. */
  | { readonly sum: readonly Node[]; readonly of: Formula<Node> }
  | { readonly product: readonly Formula<Node>[] }
  | { readonly ratio: readonly [Formula<Node>, Formula<Node>] };

/** What a formula is called, where it has a name. */
export type FormulaMethod = 'experiment' | 'adjustment' | 'front-door' | 'g-formula' | 'do-calculus';

/** A formula with more names than this is too long to give. */
const MAX_FORMULA_NAMES = 20_000;

/** How many names it holds. The count stops past the limit, as shared parts can make a formula vast. */
export function nameCount<Node>(formula: Formula<Node>, most = MAX_FORMULA_NAMES): number {
  const left = [formula];
  let count = 0;
  for (let part = left.pop(); part && count <= most; part = left.pop()) {
    if ('p' in part) count += part.p.length + part.given.length + (part.do?.length ?? 0);
    else if ('sum' in part) count += part.sum.length;
    for (const inner of partsOf(part)) left.push(inner);
  }
  return count;
}

export const isTooLong = <Node>(formula: Formula<Node>, most = MAX_FORMULA_NAMES): boolean =>
  nameCount(formula, most) > most;

export function partsOf<Node>(formula: Formula<Node>): readonly Formula<Node>[] {
  if ('p' in formula) return [];
  if ('sum' in formula) return [formula.of];
  return 'product' in formula ? formula.product : formula.ratio;
}

/** The nodes that no sum binds. */
export function freeNodes<Node>(formula: Formula<Node>): Set<Node> {
  if ('p' in formula) return new Set([...formula.p, ...formula.given, ...(formula.do ?? [])]);
  const free = new Set(partsOf(formula).flatMap((part) => [...freeNodes(part)]));
  if ('sum' in formula) for (const node of formula.sum) free.delete(node);
  return free;
}
