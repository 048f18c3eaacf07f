import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { expectCasesToPass } from '../cases/expectations';
import { useCommand } from '../cli/command';

const SHARED = resolve(import.meta.dirname, '../../../shared');
const CASES = join(SHARED, 'cases');
const cases = existsSync(CASES) ? readdirSync(CASES).filter((name) => name.endsWith('.cgraph')) : [];
const { run } = useCommand();

describe.skipIf(cases.length === 0)('the acceptance cases beside the repository', () => {
  test.each([
    ...cases.map((name) => `cases/${name}`),
    'goals/readings.cgraph',
    'goals/named.cgraph',
    'goals/effects.cgraph',
  ])('%s', (name) => {
    const path = join(SHARED, name);
    const { status, stdout, stderr } = run(['check', path, '--json']);
    expectCasesToPass(readFileSync(path, 'utf8'), JSON.parse(stdout).files[0]);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  });
});
