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
