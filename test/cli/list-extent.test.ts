import { expect, test } from 'vitest';
import { Analysis } from '../../server/src/analysis/analysis';
import { analyse } from '../../server/src/ide/analyse';
import { finish } from '../../server/src/base/search';
import { useCommand } from './command';

const { run } = useCommand();

const RIBBON = 'lmg G { a -> c <- b; c -- d; e; f }';
const list = (...args) => run(['list', 'independencies', '-', ...args], { input: RIBBON });

test('the command blames the limit only where a higher one gives more', () => {
  const { stdout, stderr } = list();
  const count = stdout.trim().split('\n').length;
  expect(stderr).toContain('ribbon');
  expect(stderr).not.toContain('--limit');
  expect(list('--limit', `${count}`).stderr).not.toContain('--limit');
  expect(list('--limit', `${count - 1}`).stderr).toContain('--limit');
});

test('and so does the editor', () => {
  const shown = (text) => finish(analyse(new Analysis(text), { analysis: 'list independencies' })).text;
  expect(shown(RIBBON)).toContain('ribbon');
  expect(shown(RIBBON)).not.toContain('--limit');
  expect(shown(Array.from({ length: 1100 }, (_, i) => `v${i}`).join(' -> '))).toContain('--limit');
});

test.each([
  ['adjustments', /^note: No adjustment set exists[^\n]*\n$/],
  ['formulas', /^note: The effect is not identifiable(?![^]*There are no)/],
  ['instruments', /^note: There are no instruments\.\n$/],
])('an empty list of %s says so once', (name, note) => {
  const input = 'x -> y; x <-> y; exposure x; outcome y';
  expect(run(['list', name, '-'], { input }).stderr).toMatch(note);
});
