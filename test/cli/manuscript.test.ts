import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fencesIn } from '../../server/src/formats/markdown';
import { studyOf } from '../../server/src/protocol/manuscript';
import { forAll } from '../support/property';
import { studyTable } from '../support/small-study';
import { useCommand } from './command';

const { folder, run } = useCommand();

const fence = (text, info = 'cgraph', mark = '```') => `${mark}${info}\n${text}\n${mark}\n`;
const linesOf = (markdown) => fencesIn(markdown).flatMap(({ lines }) => lines);

test.each([
  ...[
    'cgraph',
    'CGraph',
    '{cgraph}',
    '{.cgraph}',
    '{cgraph dag, echo=FALSE}',
    '{#lst-a .cgraph}',
    ' cgraph title',
  ].map((info) => fence('a -> b', info)),
  fence('a -> b', 'cgraph', '~~~~'),
  '```cgraph\na -> b',
  `::: {.callout-note}\n${fence('a -> b')}:::\n`,
  `<details>\n${fence('a -> b')}</details>\n`,
  `---\ntitle: A study\n---\n${fence('a -> b')}`.replaceAll('\n', '\r\n'),
])('%j is a fence', (markdown) => expect(linesOf(markdown)).toEqual(['a -> b']));

test.each([
  ...['r', '{r cgraph}', 'cgraphs', 'cgraph-output', ''].map((info) => fence('a -> b', info)),
  fence(fence('a -> b'), 'markdown', '````'),
  `<!--\n\n${fence('a -> b')}\n-->\n`,
  `<details>\n<!--\n${fence('a -> b')}-->\n`,
  `---\nabstract: |\n  \`\`\`cgraph\n  a -> b\n  \`\`\`\n---\n`,
  '    ```cgraph\n    a -> b\n    ```\n',
])('%j is none', (markdown) => expect(linesOf(markdown)).toEqual([]));

test('each name of a study stands at its line and column in the manuscript, and no prose does', () => {
  const generate = (random) => {
    let count = 0;
    const part = () => {
      const lines = Array.from(
        { length: random.between(0, 3) },
        () => `${random.pick(['', ' ', '\t'])}n${count++}`,
      );
      const [first, rest] = random.pick([
        ['', ''],
        ['> ', '> '],
        ['>', '>'],
        ['1. ', '   '],
        ['- > ', '  > '],
        ['-\t', '\t'],
      ]);
      const block = ['```cgraph', ...lines, '```'].map((line, i) => (i ? rest : first) + line);
      return [`Prose ${random.pick(['n', '# n', '`x`', '😀'])}`, '', ...block, ''];
    };
    const lines = Array.from({ length: random.between(1, 4) }, part).flat();
    return { lines, lineEnd: random.pick(['\n', '\r\n', '\r']) };
  };
  forAll(300, generate, ({ lines, lineEnd }) => {
    const study = studyOf(fencesIn(lines.join(lineEnd)), lines).split('\n');
    const namesIn = (all) =>
      all.flatMap((line, i) => [...line.matchAll(/n\d+/g)].map((n) => [n[0], i, n.index]));
    expect(namesIn(study)).toEqual(namesIn(lines));
    expect(study.join('')).toMatch(/^[n\d\s;]*$/);
  });
});

const PAPER = `\uFEFF# Methods

We assumed this, which is confidential prose:

${fence('graph G { a -> b -> c }')}
> A rival:
>
> \`\`\`{cgraph}
> #| echo: false
> graph H extends G { remove b -> c; c -> b }
> assert G ~ H
> \`\`\`
`;

test.each(['paper.md', 'paper.qmd', 'paper.Rmd'])(
  'the fences of %s are checked as one study, at its own lines',
  (name) => {
    const cwd = folder({ [name]: PAPER.replaceAll('\n', '\r\n') });
    const { status, stdout } = run(['check', name], { cwd });
    expect(status).toBe(1);
    expect(stdout).toContain(`${name}:14:3`);
    expect(stdout).toContain('14 | > assert G ~ H');
    const [file] = JSON.parse(run(['check', name, '--json'], { cwd }).stdout).files;
    expect(file.claims).toMatchObject([{ line: 14, column: 3, verdict: 'false' }]);
  },
);

test('a statement does not run on into the next fence, and an open fence is reported', () => {
  const cwd = folder({ 'a.md': `${fence('a ->')}\n${fence('b -> c')}`, 'b.md': '```cgraph\na ->' });
  for (const name of ['a.md', 'b.md'])
    expect(run(['check', name], { cwd })).toMatchObject({
      status: 1,
      stdout: expect.stringContaining(`${name}:2:`),
    });
});

test('paths start at the manuscript, and other commands read it too', () => {
  const study = 'dose -> enzyme -> marker\ndata "trial.csv"';
  const cwd = folder({ 'paper/a.md': fence(study), 'paper/trial.csv': studyTable(), 'b.md': PAPER });
  expect(run(['check', 'paper/a.md'], { cwd }).stdout).toContain('refuted: dose and marker');
  expect(run(['export', 'b.md', '--graph', 'H'], { cwd }).stdout).toContain('c -> b');
});

test('a manuscript with no fence does not pass, and fmt leaves one alone', () => {
  const cwd = folder({ 'a.md': 'one\n\n\n\ntwo\n' });
  expect(run(['check', 'a.md'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('has no study'),
  });
  expect(run(['fmt', 'a.md'], { cwd }).status).toBe(2);
  expect(readFileSync(join(cwd, 'a.md'), 'utf8')).toBe('one\n\n\n\ntwo\n');
});
