import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ErrorCodes, LSPErrorCodes, SymbolKind } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { build } from '../../scripts/build.mjs';
import { OPEN_PREVIEW_COMMAND, PREVIEW_REQUEST } from '../../server/src/protocol/preview';
import { EXAMPLE } from '../ide/snippet';
import { range, RICH_CLIENT, startClient } from './client';

let outDir, rich, plain;

beforeAll(async () => {
  outDir = await mkdtemp(join(tmpdir(), 'cgraph-lsp-'));
  await build({ outDir, only: ['server'] });
  [rich, plain] = await Promise.all(
    [RICH_CLIENT, {}].map((each) => startClient(join(outDir, 'server.js'), each)),
  );
});

afterAll(async () => {
  const statuses = await Promise.all([rich.stop(), plain.stop()]);
  await rm(outDir, { recursive: true });
  expect(statuses).toEqual([0, 0]);
  expect([...rich.logs, ...plain.logs]).toEqual([]);
});

const codes = ({ diagnostics }) => diagnostics.map(({ code }) => code);
const titles = (lenses) => lenses.map(({ command }) => command.title);

describe('diagnostics', () => {
  it('carry a version, a code, the hint and related places', async () => {
    const { version, diagnostics } = await rich.open(EXAMPLE).published();
    expect(version).toBe(1);
    expect(diagnostics).toMatchObject([
      { code: 'double-intervention', severity: 2, range: range(3, 11, 12) },
    ]);
    expect(diagnostics[0].message).toMatch(/^double intervention on selection-adjacent node.*\n.+/);
    expect(diagnostics[0].relatedInformation.map(({ location }) => location.range)).toContainEqual(
      range(2, 11, 12),
    );
  });

  it('follow every edit, changed or not, and are cleared on close', async () => {
    const document = rich.open(EXAMPLE);
    await document.published();
    document.edit(range(5, 0), '// nothing');
    expect(codes(await document.published())).toEqual(['double-intervention']);
    document.edit(range(3, 11, 12), '3');
    expect(codes(await document.published())).toEqual([]);
    document.edit(range(3, 11, 12), '1');
    await document.published();
    document.close();
    expect(codes(await document.published(({ version }) => version === undefined))).toEqual([]);
  });

  it('skip versions that were typed over while the server was busy', async () => {
    const document = rich.open(Array.from({ length: 20_000 }, (_, i) => `n${i} -> n${i + 1}\n`).join(''));
    for (let i = 0; i < 50; i++) document.edit(range(0, 0), 'x');
    await document.published();
    expect(document.publishes().length).toBeLessThan(25);
  });

  it.each(['\n', '\r\n', '\r'])('count in UTF-16, with %j line ends', async (end) => {
    const { diagnostics } = await rich.open(`"😀" -> b${end}check "😀" _||_ zzz`).published();
    expect(diagnostics).toMatchObject([{ code: 'unknown-node', range: range(1, 16, 19) }]);
  });

  it('hold a quick search in the first publish', async () => {
    const first = await rich.open(`${EXAMPLE}${'assert G ~ H\n'.repeat(200)}`).published();
    expect(codes(first).filter((code) => code === 'assertion-failed')).toHaveLength(200);
  });
});

describe('the analyses', () => {
  const execute = (command, argument, ...token) =>
    plain.connection.sendRequest('workspace/executeCommand', { command, arguments: [argument] }, ...token);
  const CHAINS =
    'graph G { a -> b -> c }\ngraph H { a <- b <- c; exposure b; outcome a }\nsetting S { intervene <a> }';

  it('all answer, for the graph at the cursor', async () => {
    const { uri } = plain.open(CHAINS);
    const { analyses, graphs } = await execute('cgraph.analysisChoices', {
      uri,
      position: range(1, 12).start,
    });
    expect(graphs).toMatchObject([{ name: 'H', families: [{}, { under: 'S' }] }, { name: 'G' }]);
    expect(analyses.length).toBeGreaterThan(20);
    for (const { name } of analyses) {
      const result = await execute('cgraph.runAnalysis', {
        uri,
        analysis: name,
        graph: 'H',
        under: 'S',
        nodes: ['a', 'c'],
      });
      // The file names no data.
      expect(result, name).toMatchObject({ kind: name === 'list tests' ? 'none' : 'text' });
    }
  });

  it.each([
    [{ analysis: 'list nothing' }, 'no analysis called'],
    [{ analysis: 'list separators', nodes: ['a'] }, 'two different nodes'],
    [{ analysis: 'list factors', nodes: ['z'] }, 'z is not a node'],
    [{ analysis: 'view pag', under: '<z>' }, 'z'],
  ])('refuse %j', async (question, reason) => {
    const { uri } = plain.open(CHAINS);
    expect((await execute('cgraph.runAnalysis', { uri, ...question })).reason).toContain(reason);
  });

  it('ask for experiments only if the answer depends on them', async () => {
    const { uri } = plain.open(CHAINS);
    const { analyses } = await execute('cgraph.analysisChoices', { uri });
    const ignoring = analyses.filter(({ ignoresExperiments }) => ignoresExperiments).map(({ name }) => name);
    expect(ignoring).toContain('list districts');
    for (const analysis of ignoring) {
      const run = (under) =>
        execute('cgraph.runAnalysis', { uri, analysis, graph: 'H', under, nodes: ['a', 'c'] });
      expect(await run('<b>, <b,c>'), analysis).toEqual(await run('<>'));
    }
  });

  it.each([
    ['cgraph.runAnalysis', null],
    ['cgraph.runAnalysis', { uri: 'a', analysis: 'list factors', nodes: 'a' }],
    ['cgraph.runAnalysis', { uri: 'a', analysis: 'list factors', under: 1 }],
    ['cgraph.analysisChoices', { uri: 'a', position: {} }],
    ['cgraph.runImport', { text: 'a', fileName: 1 }],
    ['cgraph.runExport', 'a'],
  ])('refuse %s with the malformed argument %j', async (command, argument) => {
    await expect(execute(command, argument)).rejects.toMatchObject({ code: ErrorCodes.InvalidParams });
  });
});

describe('lenses', () => {
  it('open the preview of their graph', async () => {
    const document = rich.open(EXAMPLE);
    const lenses = (await document.lenses()).filter((lens) => lens.range.start.line === 1);
    expect(titles(lenses)).toEqual([
      expect.stringMatching(/^differs from G under/),
      'DAG · 5 nodes · 4 edges',
      'Preview',
    ]);
    for (const { command } of lenses.toSpliced(1, 1))
      expect(command).toMatchObject({
        command: OPEN_PREVIEW_COMMAND,
        arguments: [{ uri: document.uri, graph: 'H' }],
      });
  });

  it('have a command that a client without a preview can run', async () => {
    const { command } = (await plain.open(EXAMPLE).lenses())[1];
    expect(plain.capabilities.executeCommandProvider.commands).toContain(command.command);
    const told = new Promise((resolve) => plain.connection.onNotification('window/showMessage', resolve));
    await plain.connection.sendRequest('workspace/executeCommand', command);
    expect((await told).message).toContain('cgraph export');
  });

  it('come filled in once they are known, and then resolve to themselves', async () => {
    const text = Array.from({ length: 300 }, (_, i) => `graph G${i} { a -> b }`).join('\n');
    // A client that cannot refresh gets no `deciding…`.
    const document = plain.open(text);
    await document.lenses();
    const listed = await document.request('codeLens');
    expect(listed.filter(({ command }) => !command)).toEqual([]);
    expect(await document.resolve(listed.at(-1))).toEqual(listed.at(-1));
  });

  it('keep a name from being drawn as an icon', async () => {
    const lenses = await rich.open('graph "$(zap)" { a -> b }\ngraph H { b -> a }').lenses();
    expect(titles(lenses)).toContain('equivalent to "\\$(zap)" observationally');
  });
});

it('offers the fixes that diagnostics carry', async () => {
  const text = 'smoking -> cancer\ncheck smokng _||_ cancer';
  const document = rich.open(text);
  const ask = (at, only?) =>
    document.request('codeAction', { range: at, context: { diagnostics: [], only } });
  const [action] = await ask(range(1, 8));
  expect(action).toMatchObject({ kind: 'quickfix', diagnostics: [{ code: 'unknown-node' }] });
  const [{ textDocument, edits }] = action.edit.documentChanges;
  expect(textDocument).toEqual({ uri: document.uri, version: 1 });
  expect(TextDocument.applyEdits(TextDocument.create('', '', 1, text), edits)).toBe(
    text.replace('smokng', 'smoking'),
  );
  expect(await ask(range(0, 2), ['quickfix'])).toEqual([]);
  expect(await ask(range(1, 8), ['refactor'])).toEqual([]);
});

it('lets no name become a link in the refusal of a rename', async () => {
  const document = rich.open('a -> "[b](command:c)"');
  const renaming = document.request('rename', { position: range(0, 0).start, newName: '[b](command:c)' });
  await expect(renaming).rejects.toThrow('[b] (command:c)');
});

it('keeps count of lines after an edit that lies past the end', async () => {
  const document = rich.open('a -> b\n');
  document.edit({ start: range(2, 0).start, end: range(3, 0).start }, '\ncheck a _||_ z');
  expect((await document.published()).diagnostics).toMatchObject([{ range: range(2, 13, 14) }]);
});

it('answers the preview request', async () => {
  const { uri } = rich.open(EXAMPLE);
  const ask = (params) => rich.connection.sendRequest(PREVIEW_REQUEST, params);
  expect(await ask({ uri, position: range(1, 22).start, follow: true })).toMatchObject({
    version: 1,
    picks: { graph: 'H' },
  });
  expect(await ask({ uri: 'untitled:never' })).toMatchObject({ scene: { note: 'The file is not open.' } });
});

it('gives each client what it can show', async () => {
  const [full, bare] = [rich, plain].map((client) => client.open(EXAMPLE));
  const hover = (document) => document.request('hover', { position: range(0, 23).start });
  expect(await hover(full)).toMatchObject({ range: range(0, 23, 24), contents: { kind: 'markdown' } });
  expect((await hover(bare)).contents).toEqual({
    kind: 'plaintext',
    value: expect.stringContaining('\nParents: "2"\n'),
  });
  expect((await bare.published()).diagnostics[0]).not.toHaveProperty('relatedInformation');
  const kinds = (await bare.request('documentSymbol')).map(({ kind }) => kind);
  expect(Math.max(...kinds)).toBeLessThanOrEqual(SymbolKind.Array);
  expect(rich.capabilities).toHaveProperty('codeActionProvider');
  expect(plain.capabilities).not.toHaveProperty('codeActionProvider');
});

it('fails a request for edits that it cannot answer, as no edits would mean that none are needed', async () => {
  const client = await startClient(join(outDir, 'server.js'), {});
  const document = client.open('a -> b');
  const fails = (method, params, reason) =>
    expect(document.request(method, params)).rejects.toMatchObject({
      code: LSPErrorCodes.RequestFailed,
      message: expect.stringContaining(reason),
    });
  const params = { position: range(0, 0).start, newName: 'c', options: { insertSpaces: true, tabSize: 2 } };
  const methods = ['prepareRename', 'rename', 'formatting'];
  try {
    // Missing parameters make each handler throw.
    for (const method of methods) await fails(method, {}, 'see its log');
    document.close();
    for (const method of methods) await fails(method, params, 'the file is not open');
    expect(client.logs).toHaveLength(methods.length);
  } finally {
    await client.stop();
  }
});
