import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import type { Score } from '../../server/src/index';
import { useCommand } from './command';

const { folder, run } = useCommand();
const TRUTH = 'graph G { a -> b -> c }';
const itemsOf = ({ stdout }: { stdout: string }): Score[] => JSON.parse(stdout).items;

describe('compare', () => {
  test('a folder is read in natural order, without the truth and what lies beside the results', () => {
    const cwd = folder({
      'out/truth.cgraph': TRUTH,
      'out/run10.dot': 'digraph { a -> b -> c }',
      'out/run2.csv': 'from,to,weight\na,b,0.5\nb,c,0.25\na,c,0.1\nx,a,0.1\nx,y,0.1\nx,z,0.1\n',
      'out/Run3.cgraph': 'cpdag C { a -- b -- c }',
      'out/data.csv': `a,b,c\n${'1,2,3\n'.repeat(9)}`,
      'out/data.txt': '0.1 2.5e-1 -0.3\n'.repeat(9),
      'out/levels.tsv': `a\tb\tc\n${'low\thigh\tlow\n'.repeat(9)}`,
      'out/README.txt': 'a -> b',
      'out/search.py': 'print("a -> b")',
      'out/.DS_Store': '\0',
      'out/scores.csv': 'path,graph,kind,nodes,equivalent,shd\n',
    });
    const result = run(['compare', 'out/truth.cgraph', 'out', '--json'], { cwd });
    expect(itemsOf(result).map(({ path, shd }) => [path, shd])).toEqual([
      ['out/run2.csv', 1],
      ['out/Run3.cgraph', 0],
      ['out/run10.dot', 0],
    ]);
    expect(result.stderr).toMatch(/Skipped 6 files .*out\/data.csv/);
    expect(result.status).toBe(0);
  });

  test('a guess with no scores costs its row, and sets the exit code', () => {
    const cwd = folder({
      't.cgraph': TRUTH,
      'empty.txt': '',
      'x.cgraph': 'X1 -> X2',
      'cycle.cgraph': 'cpdag C { a -> b -> c -> a }',
    });
    const unreadable = run(['compare', 't.cgraph', 'gone.txt', 'empty.txt', 't.cgraph', '--json'], { cwd });
    expect(itemsOf(unreadable).map(({ error, shd }) => error ?? shd)).toEqual([
      'unreadable',
      'unreadable',
      0,
    ]);
    expect(unreadable.stderr).toContain('error: Cannot read gone.txt');
    expect(unreadable.status).toBe(2);
    expect(run(['compare', 't.cgraph', 'x.cgraph'], { cwd }).status).toBe(1);
    const illegal = run(['compare', 't.cgraph', 'cycle.cgraph'], { cwd });
    expect(illegal.stdout).toMatch(/^cycle.cgraph +cpdag +illegal +3 /m);
    expect(illegal.status).toBe(0);
    expect(run(['compare', 'empty.txt', 't.cgraph'], { cwd })).toMatchObject({ status: 2, stdout: '' });
  });

  test('a graph may come from another file, which is found from its own folder', () => {
    const cwd = folder({
      't.cgraph': TRUTH,
      'sub/g.cgraph': 'cpdag C from "net.sif"',
      'sub/net.sif': 'a 1 b\nc -1 b\n',
    });
    expect(itemsOf(run(['compare', 't.cgraph', 'sub', '--json'], { cwd }))).toMatchObject([
      { path: 'sub/g.cgraph', kind: 'cpdag', shd: 2 },
      { path: 'sub/net.sif', kind: 'graph', shd: 1 },
    ]);
  });

  test("users' text stays text", () => {
    const cwd = folder({ 't.cgraph': TRUTH, '=1+1,\u001b[2J.cgraph': 'graph "@SUM(1)" { a -> b; c }' });
    const args = ['compare', 't.cgraph', '.'];
    const { data } = Papa.parse(run([...args, '--csv'], { cwd }).stdout.trim(), { header: true });
    expect(data).toMatchObject([
      { path: "'=1+1,\u001b[2J.cgraph", graph: "'@SUM(1)", shd: '1', adjacencyRecall: '0.5' },
    ]);
    expect(run(args, { cwd }).stdout).not.toContain('\u001b');
  });

  test('no mean mixes kinds', () => {
    const input = `${TRUTH}\ngraph H { a <- b <- c }\ngraph K { a -> b; c }\ncpdag C { a -- b -- c }`;
    const { stdout } = run(['compare', '-'], { input });
    expect(stdout).toMatch(/^Mean of 2 +graph +1 true +1\.5 .*\nMean of 1 +cpdag +1 true +0\.0 /m);
    expect(stdout).toMatch(/\n3 rows: 2 equivalent, 1 not equivalent.\n$/);
  });
});

describe('a list of nodes as PowerShell passes it', () => {
  const files = { 's.cgraph': 'a -> m -> b -> "heart rate"; heart; rate; "x y" -> z; x -> "y z"' };

  test.each([
    [['list', 'separators', 's.cgraph', '--nodes', 'a b'], '{m}'],
    [['list', 'separators', 's.cgraph', '--nodes', 'a', 'b'], '{m}'],
    [['list', 'separators', '--nodes', 'a', 'b', 's.cgraph'], '{m}'],
    [['list', 'separators', '--nodes', 'a,b', 's.cgraph'], '{m}'],
    [['list', '--nodes=a', 'b', 'separators', 's.cgraph'], '{m}'],
    [['list', 'separators', 's.cgraph', '--nodes', 'm', 'heart rate'], '{b}'],
    [
      ['list', 'paths', '--exposure', 'a', 'm', 's.cgraph', '--outcome', 'heart rate'],
      'm -> b -> "heart rate"',
    ],
    [['export', 's.cgraph', '--view', 'do', '--nodes', 'm b', '--to', 'csv'], 'from,to,kind\nb,heart rate'],
  ])('%j', (args, output) => {
    const { stdout, stderr } = run(args, { cwd: folder(files) });
    expect(stdout, stderr).toContain(output);
  });

  test('a name with a space is found in it, and an ambiguous list is refused', () => {
    const list = (nodes: string, text: string) =>
      run(['list', 'separators', '-', '--nodes', nodes], { input: text });
    expect(list('a heart rate', 'a -> m -> "heart rate"').stdout).toContain('{m}');
    expect(list('x y z', files['s.cgraph'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('can mean'),
    });
    expect(list('a c', 'a -> b').stderr).toContain('c is not a node');
  });
});
