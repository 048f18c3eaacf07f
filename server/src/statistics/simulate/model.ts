// simulate/ draws rows from a random linear model on numbered variables. Noise is normal, and a binary variable is the
// sign of such a sum. Selection keeps a row by the chance that its node is 0, so normal variables stay normal.
import type { Random } from './random';

/** What causes what in one regime. There is no cycle. */
export interface Structure {
  readonly size: number;
  /** Each holds all the causes of its selection nodes, and shares none. Causes come before their effects. */
  readonly selectedGroups: readonly (readonly number[])[];
  /** The other variables, causes first. */
  readonly rest: readonly number[];
  parents(node: number): Int32Array;
  kind(node: number): 'continuous' | 'binary' | 'selection';
}

interface Mechanism {
  readonly kind: ReturnType<Structure['kind']>;
  readonly parents: Int32Array;
  readonly weights: readonly number[];
  readonly offset: number;
  readonly noise: number;
}

export interface Model {
  readonly structure: Structure;
  readonly mechanisms: readonly Mechanism[];
}

/** How an experiment differs from observation. */
export interface Change {
  readonly from: Model;
  readonly targets: ReadonlySet<number>;
}

/** In standard deviations. */
const SHIFT = 1;
const WIDENING = 1.25;
const SELECTION_NOISE = 0.8;

/** The share of a variable's variance that its causes explain. It grows with their number, so that each still shows. */
const explained = (causes: number): number => Math.min(0.85, causes / (causes + 1));

function signal({ parents, weights, offset }: Mechanism, row: Float32Array): number {
  let sum = offset;
  for (let i = 0; i < parents.length; i++) sum += weights[i] * row[parents[i]];
  return sum;
}

function draw(mechanism: Mechanism, row: Float32Array, random: Random): number {
  if (mechanism.kind === 'selection') return 0;
  const value = signal(mechanism, row) + mechanism.noise * random.normal();
  if (mechanism.kind === 'continuous') return value;
  return value > 0 ? 1 : -1;
}

function moments(mechanism: Mechanism, rows: readonly Float32Array[]): { mean: number; deviation: number } {
  const signals = rows.map((row) => signal(mechanism, row));
  const mean = signals.reduce((sum, value) => sum + value) / rows.length;
  const squares = signals.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { mean, deviation: Math.sqrt(squares / rows.length) };
}

/** Trial rows set the scale of each variable to about 1, however deep it lies. `negative` is the share of such effects. */
export function randomModel(structure: Structure, random: Random, negative: number, change?: Change): Model {
  const trial = Array.from(
    { length: structure.size > 5000 ? 32 : 200 },
    () => new Float32Array(structure.size),
  );
  const mechanisms = new Array<Mechanism>(structure.size);

  function fresh(node: number): Mechanism {
    const [kind, parents] = [structure.kind(node), structure.parents(node)];
    const weights = Array.from(
      parents,
      () => (1 + random.uniform() / 2) * (random.uniform() < negative ? -1 : 1),
    );
    const { mean, deviation } = moments({ kind, parents, weights, offset: 0, noise: 0 }, trial);
    const share = deviation > 1e-6 ? explained(parents.length) : 0;
    const scale = share && (kind === 'selection' ? 1 : Math.sqrt(share)) / deviation;
    const noise = kind === 'selection' ? SELECTION_NOISE : Math.sqrt(1 - share);
    return { kind, parents, weights: weights.map((each) => each * scale), offset: -mean * scale, noise };
  }

  for (const node of [...structure.selectedGroups.flat(), ...structure.rest]) {
    const old = change?.from.mechanisms[node];
    let mechanism = old && old.parents.join() === structure.parents(node).join() ? old : fresh(node);
    if (change?.targets.has(node)) {
      // The shift goes the way that other targets have already moved this one, so that the two do not cancel.
      const { mean } = moments(mechanism, trial);
      const way = Math.abs(mean) > 0.2 ? Math.sign(mean) : Math.sign(random.uniform() - 0.5);
      mechanism = { ...mechanism, offset: mechanism.offset + way * SHIFT, noise: mechanism.noise * WIDENING };
    }
    mechanisms[node] = mechanism;
    for (const row of trial) row[node] = draw(mechanism, row, random);
  }
  return { structure, mechanisms };
}

function isKept({ mechanisms }: Model, group: readonly number[], row: Float32Array, random: Random): boolean {
  for (const node of group) {
    const mechanism = mechanisms[node];
    if (
      mechanism.kind === 'selection' &&
      random.uniform() >= Math.exp(-((signal(mechanism, row) / mechanism.noise) ** 2) / 2)
    )
      return false;
    row[node] = draw(mechanism, row, random);
  }
  return true;
}

/** Fills in one row that selection keeps. A binary variable is -1 or 1. */
export function drawRow(model: Model, row: Float32Array, random: Random): void {
  for (const group of model.structure.selectedGroups) while (!isKept(model, group, row, random));
  for (const node of model.structure.rest) row[node] = draw(model.mechanisms[node], row, random);
}

/** Whether selection keeps about one row in so many, or more. */
export function keepsOneIn(model: Model, tries: number, random: Random): boolean {
  const WANTED = 20;
  const row = new Float32Array(model.structure.size);
  return model.structure.selectedGroups.every((group) => {
    let kept = 0;
    for (let i = 0; i < WANTED * tries && kept < WANTED; i++)
      kept += Number(isKept(model, group, row, random));
    return kept === WANTED;
  });
}
