// Rewrites that keep a formula's value in every positive model of the graph.
import type { Search } from '../../../base/search';
import { type Formula, nameCount, partsOf } from '../../../protocol/formula';
import {
  type Factor,
  Factors,
  factorsOf,
  type Fraction,
  isTerm,
  sizeOf,
  type Sum,
  type Term,
  times,
  whole,
} from './factors';
import { type List, meets, type Rules, union, without } from './rules';

/** Deeper formulas, and products of more factors, are left as they are. */
const MOST_DEPTH = 300;
const MOST_FACTORS = 5000;

const isSameRegime = (a: Term, b: Term): boolean => a.target.join() === b.target.join();

const holding = (node: number, factors: readonly Factor[]): Factor[] =>
  factors.filter(({ free }) => free.includes(node));

const except = (factors: readonly Factor[], gone: readonly Factor[]): Factor[] => {
  const rest = [...factors];
  for (const factor of gone) rest.splice(rest.indexOf(factor), 1);
  return rest;
};

class Simplifier {
  private readonly factors: Factors;
  private readonly read = new Map<Formula<number>, Fraction>();
  private readonly written = new Map<Sum, Formula<number>>();

  constructor(private readonly rules: Rules) {
    this.factors = new Factors(rules);
  }

  /** Undefined where it is too large. A part that is shared is simplified once. */
  *fractionOf(formula: Formula<number>, depth = 0): Search<Fraction | undefined> {
    if (this.read.has(formula)) return this.read.get(formula);
    if (depth > MOST_DEPTH) return undefined;
    const parts: Fraction[] = [];
    let count = 0;
    for (const inner of partsOf(formula)) {
      const part = yield* this.fractionOf(inner, depth + 1);
      if (!part || (count += part.above.length + part.below.length) > MOST_FACTORS) return undefined;
      parts.push(part);
    }
    if ('ratio' in formula) parts[1] = { above: parts[1].below, below: parts[1].above };
    let fraction =
      'p' in formula
        ? whole(this.terms(formula.p, formula.given, formula.do ?? []))
        : this.cancelled(times(parts));
    if ('sum' in formula) fraction = this.summed(formula.sum, fraction);
    this.read.set(formula, fraction);
    yield;
    return fraction;
  }

  /** The distribution without the conditions that a separation lets go, or nothing for that of no nodes. */
  private terms(head: List, given: List, target: List): Term[] {
    if (head.length === 0) return [];
    const { rules } = this;
    const kept = rules.pruned(given, (some) => rules.ignores(head, given, some, target));
    return [this.factors.term(head, kept, target)];
  }

  private cancelled(fraction: Fraction): Fraction {
    let above = [...fraction.above];
    const unmatched = fraction.below.filter((factor) => {
      const place = above.indexOf(factor);
      if (place >= 0) above.splice(place, 1);
      return place < 0;
    });
    const below = unmatched.filter((divisor) => {
      if (!isTerm(divisor) || !this.rules.affords(above.length)) return true;
      for (const factor of above.filter(isTerm)) {
        const quotient = this.quotient(factor, divisor);
        if (!quotient) continue;
        above = [...except(above, [factor]), ...quotient];
        return false;
      }
      return true;
    });
    return { above, below };
  }

  /** P(a, b, c) / P(b | a) is P(c | a, b) P(a). */
  private quotient(joint: Term, divisor: Term): Term[] | undefined {
    const { head, given, target } = joint;
    if (!isSameRegime(joint, divisor) || !head.includes(divisor.head[0])) return undefined;
    const first = divisor.given.filter((node) => head.includes(node));
    const past = union(given, first);
    const isFactor =
      without(divisor.head, head).length === 0 &&
      this.rules.ignores(divisor.head, past, divisor.given, target) &&
      this.rules.ignores(divisor.head, divisor.given, past, target);
    if (!isFactor) return undefined;
    const last = without(head, first, divisor.head);
    return [...this.terms(last, union(past, divisor.head), target), ...this.terms(first, given, target)];
  }

  /** The distribution of which these are the chain rule's factors, without the nodes that are summed out. */
  private joined(terms: readonly Term[], summedOut: List = []): Term[] | undefined {
    const { target } = terms[0];
    const head = terms.flatMap((term) => term.head);
    const given = without(union(terms.flatMap((term) => term.given)), head);
    if (union(head).length < head.length || !terms.every((term) => isSameRegime(term, terms[0])))
      return undefined;
    let past = given;
    for (const left = new Set(terms); left.size > 0;) {
      if (!this.rules.affords(sizeOf([...left]))) return undefined;
      const known = new Set(past);
      const next = [...left].find(
        (term) =>
          term.given.every((node) => known.has(node)) &&
          this.rules.ignores(term.head, past, term.given, target),
      );
      if (!next) return undefined;
      left.delete(next);
      past = union(past, next.head);
    }
    return this.terms(without(head, summedOut), given, target);
  }

  /** The fraction with the node summed out, if that needs no sum over it. */
  private eliminated(node: number, { above, below }: Fraction): Fraction | undefined {
    const holders = holding(node, above);
    if (holders.length === 0 || holding(node, below).length > 0) return undefined;
    if (!holders.every(isTerm)) {
      const [inner] = holders;
      if (holders.length > 1 || isTerm(inner)) return undefined;
      const both = this.summed([...inner.nodes, node], inner.body);
      if (sizeOf(factorsOf(both)) > inner.size) return undefined;
      return this.cancelled(times([{ above: except(above, holders), below }, both]));
    }
    if (!holders.some(({ head }) => head.includes(node)) || holders[0].target.includes(node))
      return undefined;
    // A chain may pass through factors that do not hold the node.
    for (
      let chain: readonly Term[] = holders, size = 0;
      size < chain.length && this.rules.affords(sizeOf(above));
    ) {
      const joint = this.joined(chain, [node]);
      if (joint) return this.cancelled({ above: [...except(above, chain), ...joint], below });
      size = chain.length;
      const conditions = new Set(chain.flatMap(({ given }) => given));
      const links = except(above, chain).filter(isTerm);
      chain = [...chain, ...links.filter(({ head }) => head.some((each) => conditions.has(each)))];
    }
    return undefined;
  }

  private summed(nodes: List, body: Fraction): Fraction {
    if (this.rules.isSpent) return nodes.length > 0 ? whole([this.factors.sum(nodes, body)]) : body;
    let [bound, fraction] = this.flattened(nodes, body);
    for (let size = Infinity; bound.length < size;) {
      size = bound.length;
      for (const node of this.rules.inOrder(bound).reverse()) {
        const shorter = this.rules.affords(factorsOf(fraction).length) && this.eliminated(node, fraction);
        if (shorter) [bound, fraction] = [without(bound, [node]), shorter];
      }
    }
    return this.nested(bound, fraction);
  }

  /** One sum for this one and those in it, but for any whose nodes are in use around it. */
  private flattened(nodes: List, fraction: Fraction): [List, Fraction] {
    for (let i = 0; i < fraction.above.length; i++) {
      const inner = fraction.above[i];
      if (isTerm(inner) || this.rules.isSpent) continue;
      const used = factorsOf(fraction).flatMap(({ free }) => free);
      if (!this.rules.affords(used.length) || meets(inner.nodes, [...nodes, ...used])) continue;
      nodes = union(nodes, inner.nodes);
      fraction = times([{ ...fraction, above: fraction.above.toSpliced(i--, 1) }, inner.body]);
    }
    return [nodes, this.cancelled(fraction)];
  }

  /** Puts each sum around only the factors that hold its nodes. */
  private nested(nodes: List, fraction: Fraction): Fraction {
    for (let bound = this.rules.inOrder(nodes); bound.length > 0;) {
      const all = factorsOf(fraction);
      if (!this.rules.affords((bound.length * all.length) / 4))
        return whole([this.factors.sum(bound, fraction)]);
      const counts = bound.map((node) => holding(node, all).length);
      const node = bound[counts.lastIndexOf(Math.min(...counts))];
      const body = { above: holding(node, fraction.above), below: holding(node, fraction.below) };
      const rest = { above: except(fraction.above, body.above), below: except(fraction.below, body.below) };
      const outer = new Set(factorsOf(rest).flatMap(({ free }) => free));
      const inner = bound.filter((each) => !outer.has(each));
      fraction = this.cancelled(times([rest, whole([this.factors.sum(inner, body)])]));
      bound = without(bound, inner);
    }
    return fraction;
  }

  /** P(a | b) P(b) becomes P(a, b). That comes last, since single nodes cancel more readily. */
  private merged(terms: readonly Term[]): Term[] {
    const last = ({ head }: Term): number => this.rules.rankOf(head.at(-1)!);
    const done: Term[] = [];
    for (let term of terms.toSorted((a, b) => last(a) - last(b))) {
      for (let i = done.length - 1; i >= 0 && this.rules.affords(term.size); i--) {
        const pair = [done[i], term];
        const joint = meets(done[i].head, term.given) ? this.joined(pair) : undefined;
        if (!joint || sizeOf(joint) >= sizeOf(pair)) continue;
        [term] = joint;
        done.splice(i, 1);
      }
      done.push(term);
    }
    return done.reverse();
  }

  /** Nested sums become one where that lets their factors merge. */
  private sumOf({ nodes, body }: Sum): Formula<number> {
    const nested = { sum: nodes, of: this.formulaOf(body) };
    const [bound, fraction] = this.flattened(nodes, body);
    if (bound === nodes) return nested;
    const flat = { sum: this.rules.inOrder(bound), of: this.formulaOf(fraction) };
    return nameCount(flat) < nameCount(nested) ? flat : nested;
  }

  /** Effects come before their causes, and sums last, where they need no brackets. */
  formulaOf({ above, below }: Fraction): Formula<number> {
    const side = (factors: readonly Factor[]): Formula<number> => {
      const product: Formula<number>[] = this.merged(factors.filter(isTerm)).map(({ head, given, target }) =>
        target.length > 0 ? { p: head, given, do: target } : { p: head, given },
      );
      for (const factor of factors) {
        if (isTerm(factor)) continue;
        if (!this.written.has(factor)) this.written.set(factor, this.sumOf(factor));
        product.push(this.written.get(factor)!);
      }
      return product.length === 1 ? product[0] : { product };
    };
    return below.length > 0 ? { ratio: [side(above), side(below)] } : side(above);
  }
}

/** Drops needless conditions and factors that sum to one, cancels ratios and merges chains, as far as the work allows. */
export function* simplified(rules: Rules, formula: Formula<number>): Search<Formula<number>> {
  const simplifier = new Simplifier(rules);
  const fraction = yield* simplifier.fractionOf(formula);
  return fraction ? simplifier.formulaOf(fraction) : formula;
}
