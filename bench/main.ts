import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { DAGITTY_PATH } from './dagitty';
import { measure, type Measurement } from './measure';
import { machine, rewritePage } from './page';
import { type Result, terminalTable, worstGap } from './report';
import type { Row } from './row';

/** The modules in `subjects/`, by file name. Each loads when it is called. */
type Subjects = Record<string, () => Record<string, readonly Row[]>>;

const PATIENCE_MS = 120_000;

const rowsOf = (subjects: Subjects, subject: string): Row[] => Object.values(subjects[subject]()).flat();

/** Each row has a process of its own, so that no other row's heap or compiled code can change its time. */
async function measureApart(subject: string, row: Row, seed: number): Promise<Measurement> {
  if (row.skip) return { kind: 'skipped', reason: row.skip };
  const child = fork(process.argv[1], ['--row', subject, row.name, String(seed)], {
    execArgv: [...process.execArgv, '--expose-gc'],
    timeout: PATIENCE_MS,
  });
  let measurement: Measurement = { kind: 'failed', reason: 'its process crashed, or ran for two minutes' };
  child.on('message', (message) => (measurement = message as Measurement));
  await once(child, 'close');
  return measurement;
}

/** One busy spell of the machine can make a row miss, so a miss is measured twice more, and the middle one counts. */
async function resultOf(subject: string, row: Row, seed: number): Promise<Result> {
  const attempt = async (): Promise<Result> => ({ ...row, ...(await measureApart(subject, row, seed)) });
  const first = await attempt();
  if (first.kind !== 'measured' || worstGap(first) <= 1) return first;
  const all = [first, await attempt(), await attempt()].sort((a, b) => worstGap(a) - worstGap(b));
  return all.find(({ kind }) => kind === 'failed') ?? all[1];
}

async function serveRow(subjects: Subjects, [subject, name, seed]: string[]): Promise<void> {
  const row = rowsOf(subjects, subject).find((each) => each.name === name)!;
  process.send!(await measure(row, Number(seed)), () => process.exit());
}

export async function main(subjects: Subjects): Promise<void> {
  if (process.argv[2] === '--row') return serveRow(subjects, process.argv.slice(3));
  const { values, positionals } = parseArgs({
    options: {
      seed: { type: 'string' },
      json: { type: 'string' },
      markdown: { type: 'boolean' },
      list: { type: 'boolean' },
    },
    allowPositionals: true,
  });
  const seed = Number(values.seed ?? (values.markdown ? 1 : Math.floor(Math.random() * 1e6)));
  if (!Number.isInteger(seed)) throw new Error('--seed takes a whole number.');
  const filter = new RegExp(positionals.join(' '), 'i');
  const chosen = Object.keys(subjects)
    .flatMap((subject) => rowsOf(subjects, subject).map((row) => ({ subject, row })))
    .filter(({ row }) => (values.markdown ? row.table && filter.test(row.table) : filter.test(row.name)));
  if (chosen.length === 0) throw new Error(`Nothing matches ${filter}. --list prints the rows' names.`);
  if (values.list) return console.log(chosen.map(({ row }) => row.name).join('\n'));

  console.log(`${machine()}. To repeat these inputs: npm run bench -- --seed ${seed}`);
  if (!existsSync(DAGITTY_PATH))
    console.log(`No DAGitty at ${DAGITTY_PATH}, so no ratios. docs/performance.md says how to get it.`);
  const results: Result[] = [];
  for (const { subject, row } of chosen) {
    if (process.stderr.isTTY)
      process.stderr.write(`\r\x1b[K${results.length + 1}/${chosen.length} ${row.name}`);
    results.push(await resultOf(subject, row, seed));
    if (values.json)
      writeFileSync(values.json, JSON.stringify({ machine: machine(), seed, results }, null, 2));
  }
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  console.log(terminalTable(results));

  const missed = results.filter((result) => worstGap(result) > 1);
  console.log(
    `${results.length} rows in ${Math.round(process.uptime())} s; ${missed.length} missed or failed.`,
  );
  if (values.markdown) rewritePage(results, seed);
  process.exitCode = missed.length > 0 ? 1 : 0;
}
