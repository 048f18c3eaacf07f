import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { build } from '../../scripts/build.mjs';
import { QUERIES } from '../../server/src/analysis/queries/queries';
import { load } from '../../server/src/index';
import { startClient } from '../lsp/client';
import { useCommand } from './command';

const { run } = useCommand();
const outDir = mkdtempSync(join(tmpdir(), 'cgraph-queries-'));
let server;
beforeAll(async () => {
  await build({ outDir, only: ['server'] });
  server = await startClient(join(outDir, 'server.js'), {});
}, 120_000);
afterAll(async () => {
  await server.stop();
  rmSync(outDir, { recursive: true, force: true });
});

const execute = (command, text, params = {}) =>
  server.connection.sendRequest('workspace/executeCommand', {
    command,
    arguments: [{ uri: server.open(text).uri, ...params }],
  });
const choices = (text) => execute('cgraph.analysisChoices', text);
const analyse = (text, analysis, params = {}) => execute('cgraph.runAnalysis', text, { analysis, ...params });
const nonEmpty = (text) => text.split('\n').filter(Boolean);

describe('the library, the command and the server give the same answer to', () => {
  const TEXT = `
    graph Other { z <- x -> m -> y; x -> y; w -> x; w -> y; w -> v }
    graph G { z -> x -> m -> y; x -> y; w -> x; w -> y; w -> v; exposure x; outcome y }
    graph H { z -> x -> m -> y; x -> y; w -> x; w -> y; w <- v }`;
  const document = load(TEXT);
  const under = '<m>';

  function command(...args) {
    const { status, stdout, stderr } = run([...args, '--under', under], { input: TEXT });
    expect(status, stderr).toBe(0);
    return stdout;
  }

  /** For each group of the table: checks the command against the library, and the server's lines against both. */
  const COMPARE = {
    list(name, options, flags, shown) {
      const { items, lines, notes } = document.list(name, options);
      expect(lines.length).toBeGreaterThan(0);
      expect(JSON.parse(command('list', name, '-', '--json', ...flags))).toMatchObject({ items, notes });
      expect(nonEmpty(shown.slice(shown.indexOf('\n\n')))).toEqual([...notes, ...lines]);
    },
    latex(name, options, flags, shown) {
      expect(shown).toBe(`${document.latex(options, name)}\n`);
      expect(command('list', name, '-', '--latex', ...flags)).toBe(shown);
    },
    async view(view, options, flags, shown) {
      const text = await document.export({ ...options, view });
      expect(command('export', '-', '--view', view, ...flags)).toBe(text);
      // The editor's has a name of its own, so that it can be pasted beside G.
      expect(shown.replace(/^.*The \w+ view of G.*\n/m, '')).toBe(text.replace(' G {', ` G_${view} {`));
    },
    design(_, options, flags, shown) {
      const own = options.identify ? flags : [];
      const { plans } = document.design(options);
      expect(JSON.parse(command('design', '-', '--json', ...own)).plans).toEqual(plans);
      expect(command('design', '-', ...own)).toBe(shown);
      expect(shown).toContain(options.identify ? plans[0].notes[0] : `Run: ${plans[0].text}`);
    },
  };

  const cases = Object.entries(QUERIES).flatMap(([group, queries]) =>
    Object.entries(queries).flatMap(([name, query]) => [
      [query.name, group, name, query, {}, []],
      ...Object.entries(query.options)
        .filter(([, { offer }]) => offer)
        .map(([key, { offer, words }]) => {
          const flag = words?.[1] ?? key.replace(/[A-Z]/g, '-$&').toLowerCase();
          return [`${query.name} ${offer}`, group, name, query, { [key]: words?.[1] ?? true }, [`--${flag}`]];
        }),
    ]),
  );

  // The list of tests needs a data file, which data.test.ts has, here and in ../lsp.
  test.each(cases.filter(([title]) => title !== 'list tests'))(
    '%s',
    async (title, group, name, query, switches, flags) => {
      const options = { graph: 'G', under, ...(query.options.nodes && { nodes: ['z', 'm'] }) };
      const allFlags = ['--graph', 'G', ...(options.nodes ? ['--nodes', 'z,m'] : []), ...flags];
      const { text } = await analyse(TEXT, title, options);
      await COMPARE[group](name, { ...options, ...switches }, allFlags, text);
    },
  );

  test('all that the picker offers', async () => {
    expect((await choices(TEXT)).analyses.map(({ name }) => name)).toEqual(cases.map(([title]) => title));
  });
});

const CHAINS = 'graph A { a -> b -> c; intervene <b> }\ngraph B { a <- b -> c }\ngraph C { a <- b <- c }';

test('a plan is made under the experiments that the picker named', async () => {
  const { families, rivalFamilies } = (await choices(CHAINS)).graphs[1];
  expect(families).toEqual([{ summary: 'observationally' }]);
  expect(rivalFamilies.map(({ summary }) => summary)).toEqual(['under soft <b>', 'observationally']);
  for (const { under, summary } of rivalFamilies) {
    const { text } = await analyse(CHAINS, 'design experiments', { graph: 'B', under });
    expect(text).toContain(`so far compared ${summary}`);
  }
});

test('the picker asks for no experiments for the LaTeX factorization', async () => {
  const { analyses } = await choices(CHAINS);
  expect(analyses.find(({ name }) => name === 'factorization as LaTeX').ignoresExperiments).toBe(true);
});

test.each(['essential', 'pag'] as const)('the %s view names its experiments', async (view) => {
  expect(load(CHAINS).view({ view }).notes.join()).toContain('under soft <b>');
  expect((await analyse(CHAINS, `view ${view}`)).text).toContain('view of A, under soft <b>');
  expect((await analyse(CHAINS, `view ${view}`, { under: '<>' })).text).toContain('of A, observationally');
});

test('nobody plans while a graph that may be a rival has an error', async () => {
  const text = `${CHAINS}\ngraph D { a -> b -> }`;
  expect(() => load(text).design()).toThrow('D has an error');
  expect(run(['design', '-'], { input: text })).toMatchObject({ status: 1, stdout: '' });
  expect(await analyse(text, 'design experiments')).toEqual({ kind: 'none', reason: 'D has an error' });
});

test('an option that is null counts as left out', () => {
  expect(load(CHAINS).list('factors', { nodes: null })).toEqual(load(CHAINS).list('factors'));
});
