// Random effects can cancel, and then data hide a dependence that the graph shows. So several models are tried.
import { finish } from '../../base/search';
import type { Column, Hypothesis, Sample } from '../sample';
import { linearTest } from '../tests/linear';
import { drawRow, keepsOneIn, type Model, randomModel, type Structure } from './model';
import type { Random } from './random';

const CANDIDATES = 24;
const ROWS = 1000;
/** A partial correlation that a few hundred rows reveal. */
const CLEAR = 0.2;

/** The model in which these dependences, between variables named by their numbers, show best. */
export function clearestModel(
  structure: Structure,
  dependences: readonly Hypothesis[],
  random: Random,
): Model {
  // Effects that are all positive never cancel along two paths, so that model comes first.
  let best = { model: randomModel(structure, random, 0), weakness: Infinity };
  for (let i = 0; i < CANDIDATES && dependences.length > 0 && best.weakness > 0; i++) {
    const model = i === 0 ? best.model : randomModel(structure, random, i % 2 ? 0.3 : 0);
    if (!keepsOneIn(model, 20, random)) continue;
    const sample = sampleOf(model, random);
    const weakness = dependences.reduce((sum, hypothesis) => {
      const result = finish(linearTest(sample, hypothesis, 0));
      return sum + Math.max(0, CLEAR - (result.kind === 'tested' ? Math.abs(result.effect) : 0)) ** 4;
    }, 0);
    if (weakness < best.weakness) best = { model, weakness };
  }
  return best.model;
}

function sampleOf(model: Model, random: Random): Sample {
  const row = new Float32Array(model.structure.size);
  const columns = Array.from(row, (): Column => ({
    type: 'continuous',
    values: new Float64Array(ROWS),
    levels: [],
  }));
  for (let i = 0; i < ROWS; i++) {
    drawRow(model, row, random);
    for (let node = 0; node < row.length; node++) columns[node].values[i] = row[node];
  }
  return { rows: ROWS, column: (name) => columns[Number(name)] };
}
