// Prints the default test's error rates and power as a Markdown table, and fails if a target is missed.
// Options: --models 300, --rows 500,4000, --seed 1, --only NAME, --stress for the harder families, --speed for a timing.
import { parseArgs } from 'node:util';
import { finish } from '../../server/src/base/search';
import { flexibleTest } from '../../server/src/statistics/tests/flexible/flexible';
import { Random } from '../../test/support/random';
import { STRESSES, TARGETS } from './families';
import { draw, randomDag, statementsOf } from './models';
import { independenceRates, invarianceRates } from './rates';

const MOST_ERROR = 0.08;
const leastPower = (name: string, rows: number): number =>
  name === 'Categorical' && rows <= 500 ? 0.65 : 0.95;

const { values: options } = parseArgs({
  options: {
    models: { type: 'string', default: '300' },
    rows: { type: 'string' },
    seed: { type: 'string', default: '1' },
    only: { type: 'string', default: '' },
    stress: { type: 'boolean' },
    speed: { type: 'boolean' },
  },
});
const [models, seed] = [Number(options.models), Number(options.seed)];
const percent = (share: number): string => (Number.isNaN(share) ? '–' : `${(100 * share).toFixed(1)}%`);

function calibrate(): void {
  console.log(
    '| Mechanisms | Rows | True graph refuted | Power | True invariances refuted | Power: mean, spread, slope |',
  );
  console.log('| --- | --- | --- | --- | --- | --- |');
  for (const [index, [name, family]] of Object.entries(options.stress ? STRESSES : TARGETS).entries()) {
    if (!name.toLowerCase().includes(options.only.toLowerCase())) continue;
    for (const rows of (options.rows ?? '500,4000').split(',').map(Number)) {
      const plain = independenceRates(family, rows, models, 1000 * seed + index);
      const changed = invarianceRates(family, rows, models, 1000 * seed + 500 + index);
      const powers = [changed.mean, changed.spread, changed.slope].map(percent).join(', ');
      const cells = [name, rows, ...[plain.error, plain.power, changed.error].map(percent), powers];
      console.log(`| ${cells.join(' | ')} |`);
      const isMet = [plain, changed].every(
        ({ error, power }) => error <= MOST_ERROR && power >= leastPower(name, rows),
      );
      if (!isMet && !options.stress) process.exitCode = 1;
    }
  }
}

function time(): void {
  const random = new Random(seed);
  const dag = randomDag(random, 40, 70);
  const sample = draw(random, dag, {}, Number(options.rows ?? 50_000));
  const statements = statementsOf(dag, false);
  const [start, before] = [performance.now(), process.cpuUsage()];
  for (const statement of statements) finish(flexibleTest(sample, statement, 0));
  const { user, system } = process.cpuUsage(before);
  const seconds = ((performance.now() - start) / 1e3).toFixed(1);
  console.log(
    `${statements.length} tests: ${seconds} s, with ${((user + system) / 1e6).toFixed(1)} s of processor time`,
  );
}

if (options.speed) time();
else calibrate();
