import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { CancellationTokenSource, LSPErrorCodes } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { build } from '../../scripts/build.mjs';
import { Analysis } from '../../server/src/analysis/analysis';
import { shownDiagnostics, triedPastes } from '../../server/src/ide/pasted';
import { fileKey } from '../../server/src/protocol/files';
import { Random } from '../support/random';
import { SAMPLES } from '../support/sample-files';
import { RICH_CLIENT, startClient } from './client';

const SESSIONS = Number(process.env.CGRAPH_SESSIONS ?? 12);
const STEPS = 60;
const PIECES = [
  ...[
    '\n',
    '\r\n',
    '\r',
    '\uFEFF',
    '😀',
    '"😀 é"',
    '" "',
    '""',
    '"',
    '{',
    '}',
    '<',
    '>',
    '[',
    ']',
    ';',
    ',',
    '/*',
    '//',
  ],
  ...[
    ' -> ',
    ' <-> ',
    ' -- ',
    ' _||_ ',
    ' ~ ',
    ' under ',
    'latent ',
    'graph ',
    'assert ',
    'setting ',
    '__proto__',
    '',
  ],
];
const ANALYSES = ['list members', 'list factors', 'list adjustments', 'view pag', 'design experiments'];
const codeAction = {
  ...RICH_CLIENT.textDocument.codeAction,
  dataSupport: true,
  resolveSupport: { properties: ['edit'] },
};
const CLIENTS = {
  lazy: { ...RICH_CLIENT, textDocument: { ...RICH_CLIENT.textDocument, codeAction } },
  plain: {},
};
let outDir;

beforeAll(async () => {
  outDir = await mkdtemp(join(tmpdir(), 'cgraph-session-'));
  await build({ outDir, only: ['server'] });
});
afterAll(() => rm(outDir, { recursive: true }));

const asDocument = (text) => TextDocument.create('', 'cgraph', 0, text);

/** Now and then past the end of its line, or of the text. */
function somewhere(random, text) {
  const { line, character } = asDocument(text).positionAt(random.between(0, text.length));
  return {
    line: line + (random.chance(0.05) ? 500 : 0),
    character: character + (random.chance(0.1) ? 500 : 0),
  };
}

function someEdit(random, text) {
  const document = asDocument(text);
  const start = somewhere(random, text);
  const end = document.positionAt(document.offsetAt(start) + random.pick([0, 0, 0, 1, 4, 30]));
  const isLine = random.chance(0.5);
  const lineStart = { line: start.line, character: 0 };
  // Whole lines that come and go often leave a file that has no error.
  return isLine
    ? {
        range: { start: lineStart, end: { line: start.line + random.between(0, 1), character: 0 } },
        newText: `${random.pick(text.split(/\r\n?|\n/))}\n`,
      }
    : { range: { start, end }, newText: random.pick(PIECES) };
}

/** One request, with those that an editor would follow it with. */
function someRequest(random, send, uri, text) {
  const position = somewhere(random, text);
  const range = { start: position, end: position };
  const ask = (method, more = {}) => send(`textDocument/${method}`, { textDocument: { uri }, ...more });
  const resolveAll = (method) => (items) =>
    Promise.all(items.map((item) => (item.data ? send(method, item) : item)));
  const run = (command, more) => send('workspace/executeCommand', { command, arguments: [{ uri, ...more }] });
  const [method, analysis] = [
    random.pick(['hover', 'completion', 'definition', 'documentHighlight', 'prepareRename']),
    random.pick(ANALYSES),
  ];
  const piece = random.pick(PIECES);
  return random.pick([
    () => ask(method, { position }),
    () => ask('hover', { position }),
    () => ask('references', { position, context: { includeDeclaration: true } }),
    () => ask('rename', { position, newName: `new${piece}` }),
    () => ask('formatting', { options: { tabSize: 2, insertSpaces: true } }),
    () => ask('foldingRange'),
    () => ask('semanticTokens/full'),
    () => ask('inlayHint', { range: { start: { line: 0, character: 0 }, end: position } }),
    // The specification allows no blank name.
    async () => expect((await ask('documentSymbol')).filter(({ name }) => name.trim() === '')).toEqual([]),
    () => ask('codeLens').then(resolveAll('codeLens/resolve')),
    () => ask('codeAction', { range, context: { diagnostics: [] } }).then(resolveAll('codeAction/resolve')),
    () => run('cgraph.analysisChoices', { position }),
    () => run('cgraph.runAnalysis', { analysis }),
    () => run('cgraph.runExport', { to: 'dagitty' }),
    () => send('cgraph/preview', { uri, position, follow: true, wait: true }),
  ])();
}

async function freshDiagnostics(text) {
  const wanted = new Analysis(text).model.wantedFiles;
  const files = new Map(wanted.map((file) => [fileKey(file), { kind: 'untitled' }]));
  const [analysis, document] = [new Analysis(text, undefined, files), asDocument(text)];
  for (const job of analysis.pendingAssertions()) job.finish();
  return shownDiagnostics(analysis, undefined, await triedPastes(analysis.model)).map(
    ({ code, span, message, hint }) => ({
      code,
      range: { start: document.positionAt(span.start), end: document.positionAt(span.end) },
      message: hint === undefined ? message : `${message}\n${hint}`,
    }),
  );
}

async function playSession(client, seed) {
  const random = new Random(seed);
  const sample = () => random.pick(SAMPLES)[1].replaceAll('\n', random.pick(['\n', '\r\n', '\r']));
  let text = sample();
  let document = client.open(text);
  const [replies, sources, faults] = [[], [], []];
  for (let step = 0; step < STEPS; step++) {
    const turn = random.fraction();
    if (turn < 0.12) {
      const edit = someEdit(random, text);
      text = TextDocument.applyEdits(asDocument(text), [edit]);
      document.edit(edit.range, edit.newText);
    } else if (turn < 0.15) {
      document.close();
      document = client.open((text = sample()), document.uri);
    } else if (turn < 0.25) sources.at(-1)?.cancel();
    else if (turn < 0.4) await replies.at(-1);
    else {
      const source = new CancellationTokenSource();
      const send = async (method, params) => {
        const result = await client.connection.sendRequest(method, params, source.token);
        expect(JSON.stringify(result)).not.toMatch(/fault of its own|"(line|character)":null/);
        return result;
      };
      sources.push(source);
      // A rename may be refused.
      const isFault = ({ code }) => code !== LSPErrorCodes.RequestFailed;
      replies.push(
        someRequest(random, send, document.uri, text).catch((error) => isFault(error) && faults.push(error)),
      );
    }
  }
  await Promise.all(replies);
  const context = `seed ${seed}: ${JSON.stringify(text)}`;
  expect([...faults, ...client.logs], context).toEqual([]);
  await expect
    .poll(() => document.publishes().at(-1)?.diagnostics, { message: context, timeout: 20_000, interval: 10 })
    .toMatchObject(await freshDiagnostics(text));
  document.close();
}

it.each(Object.keys(CLIENTS))(
  'answers every request of a %s client, and ends as a fresh check does',
  async (name) => {
    const client = await startClient(join(outDir, 'server.js'), CLIENTS[name]);
    try {
      for (let session = 0; session < SESSIONS; session++)
        await playSession(client, 2 * session + Number(name === 'plain'));
    } finally {
      expect(await client.stop()).toBe(0);
    }
  },
  SESSIONS * 10_000,
);
