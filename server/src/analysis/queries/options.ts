/** An option of a query. Its key is its name in the library, and its flag: `oddsRatio` is `--odds-ratio`. */
export type Option = { readonly help: string } & (
  | { readonly kind: 'nodes'; readonly pair?: true }
  /** Nodes that take the role of the same name, in place of those that have it in the graph. */
  | { readonly kind: 'role' }
  /** A count is whole, and an amount need not be. Neither is negative. */
  | { readonly kind: 'count' | 'amount' | 'text' }
  | {
      readonly kind: 'switch';
      /** Words for off and on, in place of false and true. The second is then the flag. */
      readonly words?: readonly [string, string];
      /** The editor offers the query again with the switch on, with these words after its name. */
      readonly offer?: string;
    }
);

export type Options = Readonly<Record<string, Option>>;

type Value<Of extends Option, Names> = Of extends { words: readonly (infer Word)[] }
  ? Word
  : { nodes: Names; role: Names; count: number; amount: number; text: string; switch: boolean }[Of['kind']];

/** The options as a query gets them, with nodes by number, or as a user gives them, with nodes by name. */
export type Values<Of extends Options, Names = readonly number[]> = {
  readonly [Key in keyof Of]?: Value<Of[Key], Names>;
};

export const ROLES = {
  exposure: { kind: 'role', help: "the exposures, in place of the graph's" },
  outcome: { kind: 'role', help: "the outcomes, in place of the graph's" },
} as const;

export const EFFECT_KIND = {
  effect: {
    kind: 'switch',
    words: ['total', 'direct'],
    help: 'the direct effect, which holds the mediators fixed',
    offer: 'for the direct effect',
  },
} as const;
