import { describe, expect, test } from 'vitest';
import { convert } from '../../../server/src/formats/import/convert';
import { SOURCE_NAMES } from '../../../server/src/formats/import/sources';
import { load } from '../../../server/src/index';
import { buildModel } from '../../../server/src/model/build';
import { forAll } from '../../support/property';
import { fromGrammar, SEEDS } from './seeds';

const STUDY = load('U -> {X, "IL-6"}; X <-> Y [label = "a, b"]; X [pos = "0,1"]; latent U; intervene <X>');
const EXPORTED = ['dagitty', 'dot', 'tetrad', 'csv', 'json'] as const;
const PIECES = [
  ...'{}[]()<>"\'\\|,;:=#@%-. \t\n\r\0\u2028\ufeff\ud800é',
  ...[
    '->',
    '--',
    'o-o',
    '/*',
    '//',
    '```',
    '0',
    '1',
    'NA',
    '1e999',
    'null',
    '__proto__',
    'constructor',
    '\n\n',
  ],
];

function mutated(text, random) {
  for (let count = random.between(1, 4); count > 0; count--) {
    const start = random.between(0, text.length);
    const end = start + random.pick([0, 0, 1, 2, 8, 40, text.length]);
    const source = random.between(0, text.length);
    const piece = random.pick(['', random.pick(PIECES), text.slice(source, source + random.between(1, 30))]);
    text = text.slice(0, start) + piece + text.slice(end);
  }
  return text;
}

function outcome({ text, from }) {
  const result = convert(text, { from });
  if (result.kind === 'refused') expect(result.reason).not.toMatch(/undefined|\[object|NaN/);
  // JSON can state a wrong experiment, which is left for the library's reading back to refuse.
  if (result.kind === 'converted' && result.from !== 'json')
    expect(buildModel(result.text).diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return result.kind;
}

describe.each(SOURCE_NAMES)('%s', (format) => {
  const withFormat = (text, random) => ({
    text,
    from: random.pick([format, format, undefined, random.pick(SOURCE_NAMES)]),
  });

  test('a damaged file gives text with no error, or a refusal', async () => {
    const to = EXPORTED.find((name) => name === format);
    const seeds = [...SEEDS[format], ...(to ? [await STUDY.export({ to })] : [])];
    for (const text of seeds) expect(outcome({ text, from: format })).toBe('converted');
    const shares = forAll(200, (random) => withFormat(mutated(random.pick(seeds), random), random), outcome);
    expect(shares.converted).toBeGreaterThan(0);
    expect(shares.refused).toBeGreaterThan(0);
  });

  test('so does a file drawn from the grammar', () => {
    const shares = forAll(60, (random) => withFormat(fromGrammar(format, random), random), outcome);
    expect(shares.converted).toBeGreaterThan(0.04);
  });
});
