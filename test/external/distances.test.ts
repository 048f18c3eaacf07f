import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import type { Score } from '../../server/src/index';
import { useCommand } from '../cli/command';
import { python, rscript } from '../support/interpreters';

const FOLDER = resolve(import.meta.dirname, '../../../shared/corpus/distances');
const { script, folder, run } = useCommand();

test.skipIf(!existsSync(FOLDER))("the distances are gadjid's published ones", { timeout: 120_000 }, () => {
  const rows = readFileSync(join(FOLDER, 'EXPECTED.tsv'), 'utf8').trim().split('\n').slice(1);
  expect(rows).toHaveLength(26);
  for (const row of rows) {
    const names = row.split('\t').slice(0, 2);
    const [score]: Score[] = JSON.parse(run(['compare', ...names, '--json'], { cwd: FOLDER }).stdout).items;
    expect
      .soft([...names, score.shd, score.parentAid, score.ancestorAid, score.optimalAid].join('\t'))
      .toBe(row);
  }
});

/** causal-learn's own CPDAG, PAG and SHD of each output, with no part of cgraph. */
const CROSS_CHECK = String.raw`
import json, re
from causallearn.graph.Dag import Dag
from causallearn.graph.GraphNode import GraphNode
from causallearn.graph.SHD import SHD
from causallearn.utils.DAG2CPDAG import dag2cpdag
from causallearn.utils.DAG2PAG import dag2pag
from causallearn.utils.TXT2GeneralGraph import txt2generalgraph
nodes = {name: GraphNode(name) for name in open("data.csv").readline().strip().split(",")}
dag = Dag(list(nodes.values()))
for a, b in re.findall(r"(\w+) -> (\w+)", open("truth.cgraph").read()):
    dag.add_directed_edge(nodes[a], nodes[b])
truths = {"pc": dag2cpdag(dag), "fci": dag2pag(dag, [])}
print(json.dumps({
    f"{kind}/run{run}.txt": SHD(truth, txt2generalgraph(f"{kind}/run{run}.txt")).get_shd()
    for kind, truth in truths.items() for run in range(1, 51)
}))
`;

test("the manual's study runs as shown, and causal-learn finds the same SHD", { timeout: 180_000 }, () => {
  const page = readFileSync(resolve(import.meta.dirname, '../../docs/comparing.md'), 'utf8');
  const study = page.slice(page.indexOf('\n## A simulation study'), page.indexOf('\n## What is compared'));
  const cwd = folder();
  writeFileSync(join(cwd, 'cgraph'), `#!/bin/sh\nexec "${process.execPath}" "${script}" "$@"\n`, {
    mode: 0o755,
  });
  const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH, OMP_NUM_THREADS: '1' };
  const output = (program: string, flag: string, code: string): string =>
    execFileSync(program, [flag, code], { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  const programs = { sh: ['sh', '-ec'], python: [python(), '-c'], r: [rscript(), '-e'] };
  const ran: string[] = [];
  let printed = '';
  for (const [, language, body] of study.matchAll(/^```(\w+)\n([^]*?)^```/gm)) {
    ran.push(language);
    if (language !== 'text') {
      const [program, flag] = programs[language as keyof typeof programs];
      printed = output(program, flag, body);
      continue;
    }
    // A `text` fence is what the one before it prints, or the command at its top. `…` stands for any lines.
    const [, command, shown] = /^(?:\$ (.*)\n)?([^]*)$/.exec(body)!;
    if (command) printed = output('sh', '-ec', command);
    for (const part of shown.split(/^…\n/m)) expect(printed).toContain(part);
  }
  expect(ran).toEqual(['sh', 'python', 'text', 'python', 'text', 'r', 'text']);

  const items = [
    ['pc', 'cpdag'],
    ['fci', 'pag'],
  ].flatMap(
    ([outputs, kind]): Score[] =>
      JSON.parse(run(['compare', 'truth.cgraph', outputs, '--kind', kind, '--json'], { cwd }).stdout).items,
  );
  const theirs = JSON.parse(output(python(), '-c', CROSS_CHECK).trim().split('\n').at(-1)!);
  expect(Object.fromEntries(items.map(({ path, shd }) => [path, shd]))).toEqual(theirs);
  expect(new Set(Object.values(theirs)).size).toBeGreaterThan(3);
});
