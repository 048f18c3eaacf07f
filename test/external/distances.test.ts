import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { finish } from '../../server/src/base/search';
import { adjustmentDistance } from '../../server/src/theory/distances/adjustment-distance';
import { edgeScores } from '../../server/src/theory/distances/edge-scores';
import type { EdgeKind } from '../oracle';
import { toEngine } from '../support/convert';

const FOLDER = resolve(import.meta.dirname, '../../../shared/corpus/distances');
const read = (name: string): string => readFileSync(resolve(FOLDER, name), 'utf8');

const graphIn = (name: string) =>
  toEngine({
    nodes: Array.from({ length: parseInt(name) }, (_, i) => `${i + 1}`),
    edges: [...read(name).matchAll(/(\d+) (->|--) (\d+)/g)].map(([, a, kind, b]) => [a, kind as EdgeKind, b]),
    latent: [],
    selection: [],
  });

test.skipIf(!existsSync(FOLDER))("the distances are gadjid's published ones", () => {
  const rows = read('EXPECTED.tsv').trim().split('\n').slice(1);
  expect(rows).toHaveLength(26);
  for (const row of rows) {
    const names = row.split('\t').slice(0, 2);
    const [truth, guess] = names.map(graphIn);
    const distances = (['parent', 'ancestor', 'optimal'] as const).map((strategy) => {
      const found = finish(adjustmentDistance(truth, guess, strategy));
      return found.kind === 'distance' ? found.mistakes : found.reason;
    });
    expect.soft([...names, edgeScores(truth, guess).shd, ...distances].join('\t')).toBe(row);
  }
});
