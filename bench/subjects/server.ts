// The built language server, over stdio.
import { range } from '../../test/lsp/client';
import { type Graph, pairs } from '../../test/oracle';
import { largeGraph } from '../../test/support/large-graphs';
import type { Random } from '../../test/support/random';
import { dagittyText } from '../dagitty';
import { type Document, opened, replaceLine, settled } from '../editor';
import { block, pairFile } from '../inputs';
import { type Row, task, type Trial } from '../row';

// Each graph has these nodes without edges, and a line on which the edits join two of them.
const SPARE = ['s0', 's1', 's2', 's3', 's4'];
const EDITED = '// edited';
const SPARE_LINES = `${SPARE.join('; ')}\n${EDITED}`;

interface File {
  readonly text: string;
  readonly graphs: readonly Graph[];
}

const pair = (random: Random, size: number, targets: number): File =>
  pairFile(random, size - SPARE.length, targets, SPARE_LINES);

function manyGraphs(random: Random, count: number): File {
  const { text, graphs } = pair(random, 20, 2);
  const others = Array.from({ length: count - 2 }, (_, i) =>
    block(`G${i}`, largeGraph(random, 'uniform', 20 - SPARE.length, 0.3), SPARE_LINES),
  );
  return { text: text + others.join(''), graphs };
}

/** Makes the next edit, and tells whether `assert G ~ H` must fail after it. */
type Editor = (document: Document, lines: readonly number[], count: number) => boolean;

const EDITS: Record<string, Editor> = {
  // H gets a new edge, and then G gets its reverse, so the verdict changes with every edit.
  edge(document, [inG, inH], count) {
    const choices = pairs(SPARE);
    const [a, b] = choices[(count >> 1) % choices.length];
    const parts = count % 2 === 0;
    replaceLine(document, parts ? inH : inG, parts ? `${a} -> ${b}` : `${b} -> ${a}`);
    return parts;
  },
  comment(document, [inG], count) {
    replaceLine(document, inG, `// ${'x'.repeat(count % 50)} ${count}`);
    return false;
  },
};

async function editing({ text }: File, editor: Editor, warmUps: number) {
  const server = await opened(text);
  const lines = text.split('\n').flatMap((line, i) => (line === EDITED ? [i] : []));
  let [count, wrong] = [0, 0];
  async function edit(): Promise<number> {
    const mustFail = editor(server.document, lines, count++);
    if ((await settled(server.document)) !== mustFail) wrong++;
    return wrong;
  }
  await settled(server.document);
  while (count < warmUps) await edit();
  return { ...server, edit, trial: { ...server.session, ours: task(edit), expected: 0 } };
}

export const editRows = Object.entries(EDITS).flatMap(([what, editor]): Row[] => [
  {
    name: `server: edit ${what}, pair of 200 nodes, 95th percentile`,
    table: 'editor',
    target: { ms: 16 },
    percentile: 95,
    setUp: async (random) => ({ ...(await editing(pair(random, 200, 10), editor, 20)).trial, runs: 200 }),
  },
  {
    name: `server: edit ${what}, large pair`,
    table: 'editor',
    target: { faster: 1, megabytes: 200 },
    size: 10_000,
    async setUp(random, size) {
      const file = pair(random, size, 20);
      const texts = file.graphs.map(dagittyText);
      return {
        ...(await editing(file, editor, 2)).trial,
        runs: 10,
        peer: (dagitty) => task(() => texts.map((text) => dagitty.GraphParser.parseGuess(text)).length),
      };
    },
  },
  {
    name: `server: edit ${what}, many graphs of 20 nodes`,
    table: 'editor',
    target: { ms: 100 },
    size: 500,
    setUp: async (random, size) => ({
      ...(await editing(manyGraphs(random, size), editor, 2)).trial,
      runs: 12,
    }),
  },
]);

export const enduranceRows: Row[] = [
  {
    name: 'server: edits in a row, and the heap after them',
    table: 'editor',
    size: 5000,
    growth: { memory: 1.25 },
    async setUp(random, size) {
      const { trial, stop } = await editing(pair(random, 20, 2), EDITS.edge, 0);
      return { ...trial, runs: size, memory: async () => (await stop()).live };
    },
  },
];

/** A ribbon rules out the fast criteria, and the pair has no witness to find. */
const hardFile = (end: string): string[] => [
  `lmg G { x -> y -> ${Array.from({ length: 150 }, (_, i) => `n${i}`).join(' -> ')} -> r <- b`,
  `r -- ${end} }`,
  'lmg H extends G { remove x -> y; y -> x }',
  'assert G ~ H',
];

const AT_HARD_CLAIM = { hover: range(0, 10).start, completion: range(0, 15).start };

export const hardClaimRows = Object.entries(AT_HARD_CLAIM).map(([method, position]): Row => ({
  name: `server: ${method} during a hard claim, 95th percentile`,
  table: 'editor',
  target: { ms: 50 },
  percentile: 95,
  async setUp(): Promise<Trial> {
    const { document, session } = await opened(hardFile('s').join('\n'));
    let count = 0;
    return {
      ...session,
      runs: 40,
      ours: {
        // The edit starts the search again.
        prepare() {
          replaceLine(document, 1, hardFile(`s${count++}`)[1]);
          return document.published();
        },
        run: () => document.request(method, { position }),
        async answer(reply) {
          const lenses = await document.request('codeLens');
          const stillDeciding = lenses.some((lens) => lens.range.start.line === 3 && !lens.command);
          return { answered: reply !== null, stillDeciding };
        },
      },
      expected: { answered: true, stillDeciding: true },
    };
  },
}));

/** Each request is about the first node of the first edge. */
const REQUESTS: Record<string, object> = {
  hover: {},
  completion: {},
  definition: {},
  references: { context: { includeDeclaration: true } },
  documentHighlight: {},
  rename: { newName: 'renamed' },
  documentSymbol: {},
  foldingRange: {},
  'semanticTokens/full': {},
  inlayHint: {},
  codeAction: { context: { diagnostics: [] } },
  formatting: { options: { tabSize: 2, insertSpaces: true } },
};

export const requestRows = Object.entries(REQUESTS).map(([method, params]): Row => ({
  name: `server: ${method} after an edit`,
  size: 5000,
  async setUp(random, size) {
    const file = pair(random, size, 20);
    const { document, session, edit } = await editing(file, EDITS.edge, 0);
    const line = file.text.split('\n').findIndex((each) => each.includes('->'));
    const place = { position: range(line, 3).start, range: range(line, 3) };
    const run = () => document.request(method, { ...place, ...params });
    return {
      ...session,
      runs: 3,
      ours: { prepare: edit, run, answer: (reply) => reply !== null },
      expected: true,
    };
  },
}));
