import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { load } from '../../server/src/index';
import { expectCasesToPass } from './expectations';

const FOLDER = import.meta.dirname;

describe.each(readdirSync(FOLDER).filter((name) => name.endsWith('.cgraph')))('%s', (name) => {
  const text = readFileSync(join(FOLDER, name), 'utf8');

  test('every supported assertion holds', () => expectCasesToPass(text, load(text).check()));

  test('every difference has a witness that passes when pasted back', () => {
    const { claims, comparisons } = load(text).check();
    // A known mark of a class is no separation, so there is nothing to paste.
    const differences = claims.filter(({ text }) => /^assert not \S+ ~ (?!Known\b)/.test(text));
    expect(comparisons.filter(({ witnessesComplete }) => !witnessesComplete)).toEqual([]);
    const witnesses = [
      ...differences.map(({ witness }) => witness),
      ...comparisons.flatMap(({ witnesses }) => witnesses),
    ];
    expect(witnesses).not.toEqual([]);
    const pasted = witnesses.map(
      ({ holdsIn, failsIn, claim }) => `\nassert ${holdsIn}: ${claim}\nassert not ${failsIn}: ${claim}`,
    );
    const extended = text + pasted.join('');
    expectCasesToPass(extended, load(extended).check());
  });
});
