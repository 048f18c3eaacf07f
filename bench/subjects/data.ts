// Tests on data, beside DAGitty's R package. R times itself, so its start-up is left out.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { range, RICH_CLIENT, startClient } from '../../test/lsp/client';
import { pairs } from '../../test/oracle';
import type { Random } from '../../test/support/random';
import { built, library, scratchFile, withMemoryProbe } from '../product';
import { type Row, type Task, task } from '../row';

const RSCRIPT = process.env.RSCRIPT ?? join(homedir(), '.cache/cgraph/r/bin/Rscript');
const skip = existsSync(RSCRIPT) ? undefined : `no R at ${RSCRIPT}`;
/** DAGitty's test for mixed data is so slow that it gets only this many statements, and its time is scaled. */
const SLOW_TESTS = 40;

/** A DAG with up to two parents for each node, and rows from it. */
function study(random: Random, nodes: number, rows: number, edges: number) {
  const all = Array.from({ length: nodes }, (_, node) => node);
  const arrows = all.flatMap((to) =>
    random.sample(all.slice(0, to), Math.min(2, to)).map((from) => `x${from} -> x${to}`),
  );
  const graph = [...all.map((node) => `x${node}`), ...random.sample(arrows, edges)].join('\n');
  return { graph, csv: library().load(graph).simulate({ rows }).csv() };
}

const R = `
suppressMessages(library(dagitty))
args <- commandArgs(TRUE)
tests <- lapply(jsonlite::read_json(args[2]), function(t) structure(list(X = t$a, Y = t$b, Z = as.character(unlist(t$given))), class = "dagitty.ci"))
invisible(dagitty("dag { a -> b }"))
reading <- system.time(rows <- read.csv(args[1]))[[3]]
invisible(localTests(tests = tests[1], data = rows[1:100, ], type = args[3]))
cat(reading, system.time(localTests(tests = tests, data = rows, type = args[3]))[[3]])
`;

/** 40 nodes with 70 edges leave 710 pairs to test. */
function tests(name: string, test: 'linear' | 'flexible', isLoaded: boolean, faster: number): Row {
  return {
    name: `data: ${name}`,
    table: 'data',
    target: { faster },
    skip,
    setUp(random) {
      const { graph, csv } = study(random, 40, 50_000, 70);
      const edges = pairs(Array.from({ length: 40 }, (_, node) => `x${node}`)).map((pair) =>
        pair.join(' -> '),
      );
      const text = `${graph}\ngraph Complete { ${edges.join('; ')} }\ndata "f.csv" [test = "${test}"]`;
      const open = () => library().load(text, { files: { 'f.csv': csv } });
      let document: ReturnType<typeof open>;
      let items: readonly unknown[] = [];
      const peer = (): Task<number> => ({
        run() {
          const chosen = test === 'linear' ? items : random.sample(items, SLOW_TESTS);
          const files = [
            scratchFile(R, 'R'),
            scratchFile(csv, 'csv'),
            scratchFile(JSON.stringify(chosen), 'json'),
          ];
          const printed = execFileSync(RSCRIPT, [...files, test === 'linear' ? 'cis' : 'cis.pillai']);
          const [reading, testing] = String(printed).split(' ').map(Number);
          return 1000 * ((isLoaded ? 0 : reading) + (testing * items.length) / chosen.length);
        },
        time: (ms) => ms,
      });
      return {
        runs: test === 'linear' ? 11 : 1,
        ours: {
          prepare() {
            if (!isLoaded) return;
            // A complete graph reads all the columns, and has no test.
            (document = open()).list('tests', { graph: 'Complete' });
          },
          run: () => (items = (isLoaded ? document : open()).list('tests').items),
          answer: () => items.length,
        },
        expected: 710,
        peer,
      };
    },
  };
}

export const dataRows: Row[] = [
  tests('710 linear tests on 50,000 rows, from CSV', 'linear', false, 2),
  tests('the same, with the table loaded', 'linear', true, 2),
  tests('the same with the default test', 'flexible', true, 5),
  {
    name: 'data: longest wait for an answer while an edit is tested, 30 nodes and 50,000 rows',
    table: 'data',
    target: { ms: 50 },
    async setUp(random) {
      const { graph, csv } = study(random, 30, 50_000, 50);
      const text = `// edited\n${graph}\ndata "${basename(scratchFile(csv, 'csv'))}"`;
      const client = await startClient(join(built('server'), 'server.js'), RICH_CLIENT);
      const document = client.open(text, pathToFileURL(scratchFile(text)).href);
      /** Asks for the outline again and again, until a lens has the verdict of the data. */
      async function longestWait(): Promise<number> {
        for (let longest = 0; ;) {
          const start = performance.now();
          await document.request('documentSymbol');
          longest = Math.max(longest, performance.now() - start);
          if ((await document.lenses()).some(({ command }) => /refuted/.test(command.title))) return longest;
        }
      }
      await longestWait();
      let edits = 0;
      return {
        runs: 10,
        ours: {
          run() {
            document.edit(range(0, 0, 1000), `x${edits} -> x${29 - edits++}`);
            return longestWait();
          },
          time: (ms: number) => ms,
          answer: () => client.logs,
        },
        expected: [],
        memory: () => undefined,
        close: client.stop,
      };
    },
  },
  {
    name: 'data: check, a million rows of 20 columns',
    table: 'data',
    target: { megabytes: 1000 },
    setUp(random) {
      const { graph, csv } = study(random, 20, 1_000_000, 35);
      const file = scratchFile(`${graph}\ndata "${basename(scratchFile(csv, 'csv'))}"`);
      const probe = withMemoryProbe(join(built('cli'), 'cli.js'));
      return {
        runs: 1,
        ours: task(
          () => spawnSync(process.execPath, [probe.path, 'check', file], { encoding: 'utf8' }),
          ({ stdout, stderr }) => /refuted/.test(stdout) || stderr + stdout,
        ),
        expected: true,
        memory: () => probe.read().peak,
      };
    },
  },
];
