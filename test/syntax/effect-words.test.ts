import { describe, expect, it } from 'vitest';
import { references } from '../../server/src/ide/navigation/navigation';
import { rename } from '../../server/src/ide/navigation/rename';
import { format } from '../../server/src/index';
import { buildModel } from '../../server/src/model/build';
import { applyEdits } from '../../server/src/model/edits/apply';
import { removeFromList } from '../../server/src/model/edits/list-edits';
import { parse } from '../../server/src/syntax/parse';
import { codes, fixed, underlined } from '../model/helpers';

const WORDS = ['identifiable', 'untargetable', 'odds', 'ratio', 'in', 'sample', 'cost'];

/** `$` stands for a name. */
const PLACES = [
  ...[
    '$',
    '$ -> a -> $',
    'a ->\n  $\nb',
    '$, a [label = $, $ = 1]',
    'latent $, a',
    'remove $',
    'remove $ -> a',
  ],
  ...['graph $ { a }', 'graph $ extends $\n{ $ }', 'setting $ { intervene <$> as $ }', 'pag P { $ o-> $ }'],
  ...['data "f.csv" by $', 'data "f.csv" under $'],
  ...[
    '$ ~ $',
    '$ imap $',
    '$ minimal imap $',
    '$ is dag',
    '$ fits data',
    '$: $ _||_ $ | $',
    '$ _||_ a',
    '$, a _||_ b',
  ]
    .concat('invariant $ | $ between $, $ under $', 'a _||_ $ do $', 'G ~ H under perfect $, $')
    .concat('a _||_ b,\n  $ under <a>', 'a _||_ b | c,\n  $ do <a>', 'G ~ H under <a>,\n  $ ')
    .concat('adjust {$} for $ -> $', 'adjust {} for direct $ -> {$}', 'adjust {} for odds ratio $ -> $')
    .concat('adjust {} for $ ->\n  $ in sample', 'identifiable $ -> $ | $ under $')
    .flatMap((claim) => [`check ${claim}`, `assert not ${claim}`]),
];

describe.each(WORDS)('%s as a name', (word) => {
  it('is read and formatted as any other name is', () => {
    const plain = 'q'.repeat(word.length);
    for (const place of PLACES) {
      const [text, other] = [word, plain].map((name) => place.replaceAll('$', name));
      const [tree, expected] = [text, other].map((each) => JSON.stringify(parse(each)));
      expect(parse(text).diagnostics, text).toEqual([]);
      expect(tree, text).toBe(expected.replaceAll(plain, word));
      expect(format(text), text).toBe(format(other).replaceAll(plain, word));
    }
  });

  it('can be given by a rename, which finds the nodes of the new claims', () => {
    const file = (x: string) =>
      `graph G { z -> ${x} -> y; untargetable ${x}; intervene <${x}> [cost = 2] }
      check identifiable ${x} -> y; check identifiable z -> y | ${x}
      check adjust {} for odds ratio ${x} -> y; check adjust {} for z -> ${x} in sample`;
    const model = buildModel(file('x'));
    const offset = model.text.indexOf('x');
    expect(model.diagnostics).toEqual([]);
    expect(references(model, offset)).toHaveLength(7);
    const result = rename(model, offset, word);
    expect(result.kind === 'edits' && applyEdits(model.text, result.edits)).toBe(file(word));
  });
});

it('a node’s `cost` that is no number is kept, and takes no verdict away', () => {
  const { graphs, claims } = buildModel('a -> b; a [cost = "high"]; a -> b [cost = "low"]; check a _||_ b');
  expect([graphs[0].broken, graphs[0].attributesOf(0).get('cost')]).toEqual([false, 'high']);
  expect(claims[0].question.kind).toBe('separated');
  expect(codes('a -> b [cost = "low"]')).toEqual([]);
});

it.each([
  ['adjust {} for odds -> ratio', { estimand: 'population', exposures: [0], outcomes: [1] }],
  ['adjust {} for ODDS Ratio odds -> ratio', { estimand: 'odds-ratio', exposures: [0], outcomes: [1] }],
  ['adjust {} for ratio -> in In Sample', { estimand: 'sample', exposures: [1], outcomes: [2] }],
  [
    'identifiable is -> {odds, in} | ratio',
    { kind: 'identifiable', exposures: [3], outcomes: [0, 2], given: [1] },
  ],
])('reads %s', (claim, question) => {
  expect(buildModel(`odds -> ratio -> in -> is\ncheck ${claim}`).claims[0].question).toMatchObject(question);
});

it.each([
  ['adjust {} for direct a -> b in sample', 'syntax: in sample'],
  ['adjust {} for odds ratio a -> b in sample', 'syntax: in sample'],
  ['adjust {} for direct odds ratio a -> b', 'syntax: odds ratio'],
  ['identifiable a <- b', 'syntax: <-'],
  ['identifiable a -> b | a', 'overlapping-sets: a'],
  ['identifiable a -> c', 'unknown-node: c'],
])('refuses %s', (claim, diagnostic) => expect(underlined(`a -> b\ncheck ${claim}`)).toEqual([diagnostic]));

it.each([
  ['intervene <a>as u[cost=2],<Latent>[cost=1]', 'intervene <a> as u [cost = 2], <Latent> [cost = 1]'],
  ['UNTARGETABLE a;b[Untargetable]', 'untargetable a; b [untargetable]'],
  ['check G:IDENTIFIABLE a->b|c', 'check G: identifiable a -> b | c'],
  ['check adjust{}for Odds  Ratio a->b', 'check adjust {} for odds ratio a -> b'],
  ['check adjust{}for a->b IN SAMPLE', 'check adjust {} for a -> b in sample'],
])('formats %s', (text, expected) => expect(format(text)).toBe(`${expected}\n`));

it('offers `|` for `given`', () => {
  expect(fixed('c -> a -> b; check identifiable a -> b given c')).toEqual([
    'c -> a -> b; check identifiable a -> b | c',
  ]);
});

it('a fix that drops an experiment drops its cost with it', () => {
  const model = buildModel('a -> b; intervene <a> [cost = 1], <z> [cost = 2]');
  const start = model.text.indexOf('z');
  const [{ edits }] = removeFromList(model, { start, end: start + 1 });
  expect(applyEdits(model.text, edits)).toBe('a -> b; intervene <a> [cost = 1]');
});
