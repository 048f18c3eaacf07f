import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { chain, csv, rowsOf } from '../analysis/data/support';
import { Random } from '../support/random';
import { useCommand } from './command';

const { folder, run } = useCommand();
const random = new Random(1);
const FILES = {
  'study/g.cgraph': 'graph G { a -> b -> c }\ngraph H { a -> b <- c }\ndata "d.csv"\ncheck H fits data\n',
  'study/d.csv': csv(rowsOf(400, () => chain(random))),
};

test('check gives the verdicts, the ranking and the side that the data take', () => {
  const { stdout, status } = run(['check', 'study/g.cgraph'], { cwd: folder(FILES) });
  expect(status).toBe(0);
  expect(stdout).toMatch(/the data side with G/);
  expect(stdout).toMatch(
    /1\. G {2}not refuted by 1 test\n {2}2\. H {2}refuted: a and c are related \(r = 0\.\d\d\)/,
  );
});

test('check --json has the deciding item of list tests', () => {
  const json = (...args: string[]) =>
    JSON.parse(run([...args, 'study/g.cgraph', '--json'], { cwd: folder(FILES) }).stdout);
  const [item] = json('list', 'tests', '--graph', 'H').items;
  expect(Object.keys(item).join(' ')).toBe('claim a b given regime rows effect low high p adjusted refuted');
  expect(json('check').files[0].claims[0].test).toEqual(item);
});

test('export refuses to overwrite a data file', () => {
  const cwd = folder(FILES);
  const { status, stderr } = run(['export', 'study/g.cgraph', '--to', 'dot', '-o', 'study/d.csv'], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining('would be lost')]);
  expect(readFileSync(join(cwd, 'study/d.csv'), 'utf8')).toBe(FILES['study/d.csv']);
});
