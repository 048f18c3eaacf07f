import { expect, test } from 'vitest';
import { useCommand } from './command';

const { run } = useCommand();

test('the first line is the command that gives the same text', () => {
  const { stdout, stderr } = run([
    'random',
    '--nodes',
    '6',
    '--degree',
    '3',
    '--experiments',
    '2',
    '--perfect',
  ]);
  expect(stderr).toMatch(/Chose --seed \d+/);
  expect(run(stdout.split('\n')[0].split(' ').slice(2)).stdout).toBe(stdout);
});

test('a request past a limit is wrong usage', () => {
  expect(run(['random', '--nodes', '900000'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^error: A file holds at most 500,000 nodes/),
  });
});
