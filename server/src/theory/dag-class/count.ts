import type { Search } from '../../base/search';
import { CliqueForest, NO_LINK } from './clique-tree';
import type { DagClass } from './essential';

/**
 * The number of DAGs in a class, by clique picking (Wienöbst, Bannach and Liśkiewicz 2023): each orientation of a
 * chain component is counted at one maximal clique that can come first in it, as the allowed orders of that clique
 * times the orientations of the parts that then stay undirected.
 */
export function* countDags(dagClass: DagClass): Search<bigint> {
  const forest = new CliqueForest(dagClass);
  const picking = new CliquePicking(forest);
  for (const link of forest.links) {
    if (picking.isSettled(link)) continue;
    picking.grow(forest.to[link], link);
    while (!picking.advance()) yield;
    picking.settle();
  }
  const counts: bigint[] = [];
  for (const root of forest.roots) {
    picking.grow(root, NO_LINK);
    while (!picking.advance()) yield;
    counts.push(picking.count());
  }
  return product((place) => counts[place], 0, counts.length);
}

/** A chain of nested separators, largest first. An order that begins with one is counted at an earlier clique. */
interface Prefix {
  readonly link: number;
  /** Its orders that begin with none of the smaller ones. */
  readonly orders: bigint;
  readonly smaller: Prefix | undefined;
}

const STEPS_BETWEEN_PAUSES = 1000;

/**
 * A flower (Wienöbst, Bannach and Liśkiewicz) is the cliques that are joined to one by separators which properly
 * contain a set, less that set. Every part that stays undirected is the flower behind a link of the clique tree, and
 * holds only flowers of larger sets.
 */
class CliquePicking {
  /**
   * By link: the orientations of the flower behind it, and those that begin with one fixed order of its clique. Only
   * their ratio is kept.
   */
  private readonly all: bigint[];
  private readonly afterFirst: bigint[];
  /** The present flower's cliques, breadth first, each with the link to it and the place of the clique before it. */
  private readonly cliques: Int32Array;
  private readonly arrivals: Int32Array;
  private readonly before: Int32Array;
  /**
   * By place: the orientations of what stays undirected after the clique, where the first clique's are `scales[place]`.
   * The true numbers may each be as long as the graph.
   */
  private readonly rests = [1n];
  private readonly scales = [1n];
  /** By place: the clique's forbidden prefixes. */
  private readonly prefixes: (Prefix | undefined)[] = [undefined];
  private readonly factorials = [1n];
  /** Each link into the present flower, followed by the place of the clique that it enters. */
  private entries: number[] = [];
  /** How many cliques the flower has, and how many nodes its set. */
  private size = 0;
  private fixed = 0;
  /** The orientations that are counted at the places before `next`, on the scale of the last of those. */
  private sum = 0n;
  private next = 0;
  private steps = 0;

  constructor(private readonly forest: CliqueForest) {
    this.all = new Array<bigint>(forest.to.length).fill(0n);
    this.afterFirst = this.all.slice();
    this.cliques = new Int32Array(forest.sizes.length);
    this.arrivals = new Int32Array(forest.sizes.length).fill(NO_LINK);
    this.before = new Int32Array(forest.sizes.length);
  }

  isSettled(link: number): boolean {
    return this.all[link] > 0n;
  }

  /** Starts on the flower whose set is the separator of `without`. The links with larger separators must be settled. */
  grow(first: number, without: number): void {
    const { forest, cliques, arrivals, before } = this;
    const fixed = (this.fixed = forest.width(without));
    this.entries = [];
    this.size = 1;
    this.sum = 0n;
    this.next = 0;
    cliques[0] = first;
    for (let place = 0; place < this.size; place++) {
      let link = forest.firstLink[cliques[place]];
      for (; link !== NO_LINK && forest.width(link) >= fixed; link = forest.nextLink[link]) {
        if ((link ^ 1) === arrivals[place] || !forest.holds(link, without)) continue;
        if (forest.width(link) === fixed) this.entries.push(link ^ 1, place);
        else {
          cliques[this.size] = forest.to[link];
          arrivals[this.size] = link;
          before[this.size++] = place;
        }
      }
    }
  }

  /** Counts the orientations at some more cliques, and returns whether those were the last. */
  advance(): boolean {
    const { forest, cliques, prefixes, rests } = this;
    while (this.next < this.size) {
      const place = this.next++;
      if (place > 0) {
        this.findRest(place);
        this.findPrefixes(place);
      }
      this.sum += this.orders(forest.sizes[cliques[place]], prefixes[place]) * rests[place];
      if (++this.steps % STEPS_BETWEEN_PAUSES === 0) return false;
    }
    return true;
  }

  /** Settles every link into the finished flower. */
  settle(): void {
    const { entries } = this;
    for (let i = 0; i < entries.length; i += 2) {
      this.all[entries[i]] = this.sum;
      this.afterFirst[entries[i]] = this.restAt(entries[i + 1], this.scales[this.size - 1]);
    }
  }

  /** The orientations of the finished flower. */
  count(): bigint {
    const overLinks = (factors: bigint[]): bigint =>
      product((place) => factors[this.arrivals[place]], 1, this.size);
    return (this.sum * overLinks(this.all)) / (this.scales[this.size - 1] * overLinks(this.afterFirst));
  }

  /**
   * What stays undirected after a clique has as many orientations as the product of `all / afterFirst` over the links
   * that lead away from it. Only one factor changes from a clique to the next, so a long chain takes linear time.
   */
  private findRest(place: number): void {
    const { all, afterFirst, scales } = this;
    const link = this.arrivals[place];
    scales[place] = scales[place - 1];
    let dividend = this.restAt(this.before[place], scales[place]) * (all[link ^ 1] * afterFirst[link]);
    const divisor = afterFirst[link ^ 1] * all[link];
    if (dividend % divisor > 0n) {
      const missing = divisor / gcd(dividend, divisor);
      dividend *= missing;
      scales[place] *= missing;
      this.sum *= missing;
    }
    this.rests[place] = dividend / divisor;
  }

  /** On the scale of a place that is no earlier. */
  private restAt(place: number, scale: bigint): bigint {
    const { rests, scales } = this;
    return scale === scales[place] ? rests[place] : rests[place] * (scale / scales[place]);
  }

  private findPrefixes(place: number): void {
    const { forest, prefixes } = this;
    const link = this.arrivals[place];
    const width = forest.width(link);
    let smaller = prefixes[this.before[place]];
    while (smaller && (forest.width(smaller.link) >= width || !forest.holds(link, smaller.link)))
      smaller = smaller.smaller;
    prefixes[place] = { link, smaller, orders: this.orders(width, smaller) };
  }

  /** The orders of a set of `size` nodes, `fixed` of them already placed, that begin with no forbidden prefix. */
  private orders(size: number, forbidden: Prefix | undefined): bigint {
    let count = this.factorial(size - this.fixed);
    for (let prefix = forbidden; prefix; prefix = prefix.smaller)
      count -= prefix.orders * this.factorial(size - this.forest.width(prefix.link));
    return count;
  }

  private factorial(n: number): bigint {
    const { factorials } = this;
    for (let next = factorials.length; next <= n; next++)
      factorials.push(factorials[next - 1] * BigInt(next));
    return factorials[n];
  }
}

function gcd(a: bigint, b: bigint): bigint {
  while (b > 0n) [a, b] = [b, a % b];
  return a;
}

/** By halves, as multiplying one long number by each short one takes quadratic time. */
function product(factorAt: (place: number) => bigint, start: number, end: number): bigint {
  if (end - start <= 1) return start < end ? factorAt(start) : 1n;
  const middle = (start + end) >>> 1;
  return product(factorAt, start, middle) * product(factorAt, middle, end);
}
