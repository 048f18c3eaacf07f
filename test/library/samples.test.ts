import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { load } from '../../server/src/index';

/** The diagnostics that a sample is there to show. */
const SHOWN = {
  'figure-1': ['directed-cycle', 'double-intervention', 'ribbon'],
  'figure-2': ['ribbon'],
  'figure-3': ['double-intervention'],
  'figure-7': ['not-maximal'],
  'figure-8': ['not-maximal'],
};
const FIGURES = readdirSync('samples/paper');

test('each figure has a sample', () => {
  expect(FIGURES.map((name) => name.split('-')[1]).join('')).toBe('123456789');
});

test.each([...FIGURES.map((name) => `paper/${name}`), 'discovery.cgraph'])('%s holds', (path) => {
  const { claims, diagnostics } = load(readFileSync(`samples/${path}`, 'utf8')).check();
  expect(claims.length).toBeGreaterThan(2);
  expect(claims.filter(({ verdict }) => verdict !== 'true')).toEqual([]);
  const codes = new Set(diagnostics.map(({ code }) => code));
  expect([...codes].sort()).toEqual(SHOWN[/figure-\d/.exec(path)?.[0]] ?? []);
});
