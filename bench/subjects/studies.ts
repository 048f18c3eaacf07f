// What carries a study to its end, on models in the shapes that people draw: plans, the light bulb, the report and the page.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { range, RICH_CLIENT, startClient } from '../../test/lsp/client';
import { drawnShapes } from '../../test/support/drawn-shapes';
import { pairFile } from '../inputs';
import { built, onDocument, scratchFile, withMemoryProbe } from '../product';
import { type Row, type Task, task } from '../row';

/** Its answer is whether the output matches. */
function command(args: string[], output: RegExp): Task {
  const cli = join(built('cli', 'page'), 'cli.js');
  return task(
    () =>
      execFileSync(process.execPath, [cli, ...args], {
        encoding: 'utf8',
        maxBuffer: Infinity,
        stdio: 'pipe',
      }),
    (text) => output.test(text) || text.slice(0, 500),
  );
}

const factor = (items: number): string => drawnShapes.factor(items).join('\n');
const longitudinal = (slices: number): string => drawnShapes.longitudinal(slices).join('\n');

const PARAGRAPH = `${'The cohort was followed for *ten* years, as described [elsewhere](#methods). '.repeat(12)}\n\n`;
const manuscript = (paragraphs: number): string =>
  `\`\`\`cgraph\na -> b -> c\n\`\`\`\n\n${PARAGRAPH.repeat(paragraphs)}\`\`\`cgraph\nassert a _||_ c | b\n\`\`\`\n`;

function inUnits(
  name: string,
  size: number,
  units: number,
  args: (size: number) => string[],
  output: RegExp,
): Row {
  return {
    name: `command: ${name}`,
    table: 'drawn',
    size,
    target: { units },
    setUp: (random, own) => ({
      runs: 3,
      ours: command(args(own), output),
      node: command(['check', scratchFile(pairFile(random, 10_000, 20).text)], /equivalent/),
      expected: true,
    }),
  };
}

export const studyRows: Row[] = [
  inUnits(
    'design, one factor of many items',
    500,
    3,
    (size) => ['design', scratchFile(factor(size)), 'G', 'H'],
    /<q0>[^]*each of/,
  ),
  inUnits(
    'report, time slices',
    400,
    5,
    (size) => ['report', scratchFile(longitudinal(size))],
    /## References/,
  ),
  inUnits(
    'export as a web page, time slices',
    400,
    5,
    (size) => ['export', scratchFile(longitudinal(size)), '--to', 'html'],
    /<\/html>/,
  ),
  inUnits(
    'check, paragraphs of a manuscript',
    5000,
    5,
    (size) => ['check', scratchFile(manuscript(size), 'md')],
    /1 assertion passed/,
  ),
  {
    name: 'library: report, one factor of many items',
    size: 3000,
    setUp: (_, size) => ({
      ours: onDocument(
        factor(size),
        (document) => document.report(),
        (text) => text.includes('soft experiment on q'),
      ),
      expected: true,
    }),
  },
  {
    name: 'server: light bulb, one factor of many items',
    table: 'drawn',
    size: 3000,
    target: { ms: 100, megabytes: 400 },
    async setUp(_, size) {
      const probe = withMemoryProbe(join(built('server'), 'server.js'));
      const client = await startClient(probe.path, RICH_CLIENT);
      const document = client.open(factor(size));
      let [count, stopped] = [0, undefined as Promise<number> | undefined];
      const stop = () => (stopped ??= client.stop().then(() => probe.read().peak));
      const ours: Task<{ title: string }[]> = {
        // Each run has another rival, so that nothing about the pair is known.
        prepare() {
          document.edit(range(1, 0, 1000), `graph H extends G { q${++count} -> q0 }`);
          return document.published();
        },
        run: () => document.request('codeAction', { range: range(0, 6), context: { diagnostics: [] } }),
        answer: (actions) => actions.some(({ title }) => title.startsWith('Insert the MAG')),
      };
      return { runs: 7, ours, memory: stop, close: stop, expected: true };
    },
  },
];
