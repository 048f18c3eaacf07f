// A formula as a fraction of factors, in which equal factors are one object.
import { type List, type Rules, union, without } from './rules';

interface Measured {
  readonly id: number;
  readonly free: List;
  /** How many names it takes to write. */
  readonly size: number;
}

export interface Term extends Measured {
  readonly kind: 'term';
  readonly head: List;
  readonly given: List;
  readonly target: List;
}

export interface Sum extends Measured {
  readonly kind: 'sum';
  readonly nodes: List;
  readonly body: Fraction;
}

export type Factor = Term | Sum;

export interface Fraction {
  readonly above: readonly Factor[];
  readonly below: readonly Factor[];
}

export const isTerm = (factor: Factor): factor is Term => factor.kind === 'term';

export const sizeOf = (factors: readonly Factor[]): number =>
  factors.reduce((sum, { size }) => sum + size, 0);

export const factorsOf = ({ above, below }: Fraction): Factor[] => [...above, ...below];

export const whole = (above: readonly Factor[]): Fraction => ({ above, below: [] });

export const times = (fractions: readonly Fraction[]): Fraction => ({
  above: fractions.flatMap(({ above }) => above),
  below: fractions.flatMap(({ below }) => below),
});

/** Makes factors, each only once. */
export class Factors {
  private readonly made = new Map<string, Factor>();

  constructor(private readonly rules: Rules) {}

  term(nodes: List, conditions: List, set: List): Term {
    const [head, given, target] = [nodes, without(conditions, set), set].map((list) =>
      this.rules.inOrder(list),
    );
    const free = union(head, given, target);
    const key = [head, given, target].join('|');
    return this.once(key, { kind: 'term', id: this.made.size, head, given, target, free, size: free.length });
  }

  sum(bound: List, body: Fraction): Sum {
    const nodes = this.rules.inOrder(bound);
    const factors = factorsOf(body);
    const ids = [body.above, body.below].map((side) => side.map(({ id }) => id).sort());
    const free = without(union(factors.flatMap((factor) => factor.free)), nodes);
    const size = nodes.length + sizeOf(factors);
    return this.once(`Σ${[nodes, ...ids].join('|')}`, {
      kind: 'sum',
      id: this.made.size,
      nodes,
      body,
      free,
      size,
    });
  }

  private once<Made extends Factor>(key: string, factor: Made): Made {
    this.rules.affords(key.length);
    if (!this.made.has(key)) this.made.set(key, factor);
    return this.made.get(key) as Made;
  }
}
