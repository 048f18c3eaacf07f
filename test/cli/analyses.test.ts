import { expect, test } from 'vitest';
import { parseNodes } from '../../server/src/cli/commands/node-lists';
import { useCommand } from './command';

const { run } = useCommand();

const CHAIN = '"IL-6" -> b -> "c, d"';
const PAIR = 'graph G { a -> b }\ngraph H { b -> a }\n';
const cgraph = (input, ...args) => run(args, { input });

test.each([
  ['a, b,', ['a', 'b']],
  ['IL-6,age at entry', ['IL-6', 'age at entry']],
  ['"a, b" , "say \\"x\\""', ['a, b', 'say "x"']],
])('--nodes %s', (text, names) => expect(parseNodes(text)).toEqual(names));

test('list prints JSON', () => {
  const { stdout, status } = cgraph(CHAIN, 'list', 'separators', '-', '--nodes', 'IL-6,"c, d"', '--json');
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { items: [['b']], complete: true }]);
});

test('a list that is cut short says so', () => {
  const { stdout, stderr } = cgraph(CHAIN, 'list', 'members', '-', '--limit', '2');
  expect(stdout.trim().split('\n')).toHaveLength(2);
  expect(stderr).toContain('cut short after 2 of 3. --limit');
  const json = cgraph(CHAIN, 'list', 'members', '-', '--limit', '2', '--json').stdout;
  expect(JSON.parse(json)).toMatchObject({ complete: false, count: '3' });
});

test('the factors come as LaTeX', () => {
  expect(cgraph('a -> b', 'list', 'factors', '-', '--latex').stdout).toContain('b \\mid a');
});

test.each([
  [2, 'two different nodes', 'list separators -'],
  [2, 'whole number', 'list members - --limit 1.5'],
  [2, '--latex goes with', 'list members - --latex'],
  [2, 'Name two graphs', 'design - G'],
  [1, 'Cannot list the factors of main', 'list factors -'],
])('exit %i with "%s"', (status, message, args) => {
  expect(cgraph('a -- b', ...args.split(' '))).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('check gives the reason beside each witness', () => {
  const { stdout } = cgraph(`${PAIR}intervene <a>\ncheck G ~ H`, 'check', '-');
  expect(stdout.match(/I-v-structure/g)).toHaveLength(2);
});

test('design answers for a pair and for the file', () => {
  expect(cgraph(PAIR, 'design', '-', 'G', 'H').stdout).toMatch(
    /each of these tells them apart\.\n {2}<a>\n.* holds in /,
  );
  expect(cgraph(PAIR, 'design', '-').stdout).toMatch(
    /Run: <.>\n {2}Classes: \{G\}, \{H\}\n {2}Proven smallest/,
  );
  expect(JSON.parse(cgraph(PAIR, 'design', '-', '--under', '<a>', '--json').stdout).plans).toMatchObject([
    { experiments: [] },
  ]);
});
