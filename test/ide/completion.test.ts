import { describe, expect, it } from 'vitest';
import { complete } from '../../server/src/ide/completion/completion';
import { buildModel } from '../../server/src/model/build';
import { atCursor, EXAMPLE } from './snippet';

function completeAt(marked, takesSnippets = false) {
  const [{ model }, offset] = atCursor(marked);
  return complete(model, offset, takesSnippets);
}

const labels = (marked, kind?) =>
  (completeAt(marked)?.suggestions ?? [])
    .filter((each) => !kind || each.kind === kind)
    .map(({ label }) => label)
    .join(' ');

function accept(marked, label) {
  const { span, suggestions } = completeAt(marked);
  const text = marked.replace('‸', '');
  return (
    text.slice(0, span.start) + suggestions.find((each) => each.label === label).text + text.slice(span.end)
  );
}

const ROLES = 'latent selection exposure outcome adjusted untargetable';
const PAIR = 'graph G { a -> b }\ngraph H { b -> a; c }\nsetting S { intervene <a> as drug }\n';

describe('what is offered', () => {
  it.each([
    ['‸', `${ROLES} intervene graph check assert setting data mag cpdag pag lmg layout`],
    ['graph G {\n  a\n  la‸\n}', `${ROLES} intervene a`],
    ['graph G { a }\ngraph H extends G { ‸ }', `${ROLES} remove intervene a`],
    ['graph G { a }\nsetting S {\n  in‸\n}', 'intervene'],
    ['a -> b\nc -> ‸', 'a b'],
    ['a -> b\nc -> {a, ‸}', 'a b c'],
    ['a -> b\nc ->\n  ‸', 'a b'],
    ['a -> b\nlatent ‸', 'a b'],
    ['graph G { a -> b }\ngraph H {\n  c\n  c -> ‸\n}', 'c a b'],
    ['graph G { a -> b }\ngraph H {\n  c\n  c -> ‸', 'c a b'],
    ['pag P {\n  a\n  b o-o ‸\n}', 'a'],
    ['graph K { z }\ngraph G { a }\ngraph H extends G { remove ‸ }', `intervene ${ROLES} a`],
    [`${PAIR}graph K ‸`, 'extends from'],
    [`${PAIR}graph K extends ‸`, 'G H'],
    [`${PAIR}graph K extends G‸ {\n}`, 'G H'],
    [`${PAIR}intervene <‸`, 'a b c'],
    [`${PAIR}intervene <a, ‸>`, 'b c'],
    [`${PAIR}intervene ‸`, 'perfect <a> <b> <c>'],
    [`${PAIR}intervene <a> ‸`, 'as'],
    ['graph K { z }\ngraph G { a -> s; selection s; intervene <‸> }', 'a'],
    [`${PAIR}assert ‸`, 'G H not'],
    [`${PAIR}check not ‸`, 'G H'],
    [`${PAIR}check G ‸`, '~ imap minimal imap is fits data'],
    [`${PAIR}check G ~ ‸`, 'H'],
    [`${PAIR}check H minimal imap ‸`, 'G'],
    [`${PAIR}check G ~ H u‸`, 'under over shared'],
    [`${PAIR}check G ~ H under <a> o‸`, 'as over shared'],
    [`${PAIR}check G ~ H over s‸`, 'shared'],
    [`${PAIR}check G ~ H under ‸`, 'S soft controlled perfect <> <a> <b>'],
    [`${PAIR}check G ~ H under controlled ‸`, 'S <a> <b>'],
    [`${PAIR}check G ~ H under <a>, <‸`, 'a b'],
    [`${PAIR}check G is ‸`, 'dag admg ancestral maximal mag ribbonless'],
    [`${PAIR}check G: ‸`, 'identifiable invariant adjust a b'],
    [`${PAIR}check H: a _||_ b | ‸`, 'b a c'],
    [`${PAIR}check G: b _||_ ‸ under S`, 'drug a b'],
    [`${PAIR}check G: adjust {‸} for a -> b`, 'a b'],
    [`${PAIR}check G: invariant b between ‸ under S`, '<> drug'],
    [`${EXAMPLE}check G: 2 _||_ ‸`, '<1,4> drugB 1 2 3 4 5'],
    ['graph G { a -> b }\ncheck ‸', 'G not identifiable invariant adjust a b'],
    ['a -> b\ncheck a _||_ ‸', 'a b'],
    ['a [‸]', `label pos cost ${ROLES}`],
    ['a -> b [‸]', 'label'],
    [`${PAIR}intervene <a> as u [‸]`, 'cost'],
    [`${PAIR}check G: identifiable ‸`, 'a b'],
    [`${PAIR}check G: identifiable a -> b ‸`, '| under'],
    [`${PAIR}check G: identifiable a -> b | ‸`, 'a b'],
    [`${PAIR}check G: adjust {} for ‸`, 'direct odds ratio a b'],
    [`${PAIR}check G: adjust {} for odds ‸`, 'ratio'],
    [`${PAIR}check G: adjust {} for odds ratio ‸`, 'a b'],
    [`${PAIR}check G: adjust {} for odds ratio a -> b ‸`, ''],
    [`${PAIR}check G: adjust {} for a -> b ‸`, 'in sample'],
    [`${PAIR}check G: adjust {} for a -> b in ‸`, 'sample'],
  ])('%j', (marked, expected) => expect(labels(marked)).toBe(expected));

  it.each([
    'a -> b // see ‸',
    'a -> b # a‸\n',
    'a -> b /* \n‸ */',
    'a -> b /* ‸',
    'a -> b\na ‸',
    'a -> b\na -‸',
    'a -> b\na -‸> c',
    'a -> b\na <‸',
    'a -> b\na -> "b"‸',
    'a -> b\na [label = "‸"]',
    'a -> b\ngraph ‸',
    'a -> b\ngraph Ne‸ {}',
    'a -> b\nintervene <a> as ‸',
  ])('nothing in %j', (marked) => expect(labels(marked)).toBe(''));

  it('is never the fragment itself, unless that is a node elsewhere', () => {
    expect(labels('smoking -> smo‸', 'node')).toBe('smoking');
    expect(labels('smoking -> sm‸o', 'node')).toBe('smoking');
    expect(labels('x -> x1\nx1 -> y; y -> x‸', 'node')).toBe('x x1 y');
    expect(labels('graph G { a -> b‸ }\ngraph H extends G { c }', 'node')).toBe('a c');
  });
});

it('quotes names, and completes inside quotes', () => {
  const file = '"IL-6" -> crp\n';
  expect(accept(`${file}x -> IL‸`, 'IL-6')).toBe(`${file}x -> "IL-6"`);
  expect(accept(`${file}x -> "‸"`, 'IL-6')).toBe(`${file}x -> "IL-6"`);
  expect(accept(`${file}x -> "IL-‸" -> y`, 'IL-6')).toBe(`${file}x -> "IL-6" -> y`);
  expect(accept(`${file}"IL‸ -> y`, 'IL-6')).toBe(`${file}"IL-6" -> y`);
  expect(accept(`${file}"IL‸ -> "b c"`, 'IL-6')).toBe(`${file}"IL-6" -> "b c"`);
  expect(accept('pag P { o; a --‸ }', 'o')).toBe('pag P { o; a --"o" }');
  expect(labels(`${file}"I‸"`)).toBe('IL-6 crp');
});

it('has snippets, for editors that take them, that expand to valid statements', () => {
  const file = 'graph "$1}" { a -> b -> c; z -> x -> y }\ngraph H extends "$1}" {}\ndata "f.csv"\n';
  expect(labels(`${file}‸`, 'snippet')).toBe('');
  const snippets = completeAt(`${file}‸`, true).suggestions.filter(({ kind }) => kind === 'snippet');
  expect(snippets.length).toBeGreaterThan(10);
  for (const { text } of snippets) {
    const expanded = text
      .replace(/<\$\d>/, '<a>')
      .replace(/\$\{\d:((?:\\.|[^}])*)\}|\$0/g, (_, value = '') => value.replace(/\\(.)/g, '$1'));
    expect(buildModel(file + expanded).diagnostics, expanded).toEqual([]);
  }
});

it('cuts a long list short, says so, and narrows it by what is typed', () => {
  const file = Array.from({ length: 10_000 }, (_, i) => `gene${i} -> gene${i + 1}\n`).join('');
  const all = completeAt(`${file}x -> ‸`);
  expect([all.incomplete, all.suggestions.length]).toEqual([true, 300]);
  expect(labels(`${file}x -> GENE9876‸`)).toBe('gene9876');
  expect(completeAt('a -> b\nx -> ‸').incomplete).toBe(false);
});

it('answers at every position of every prefix, with a span on one line around the cursor', () => {
  const file = `graph G { "b c" -> a [label = "x"] } // c\npag P {\n a o-> b\n}\ncheck G: <a> _||_ {a} under <a> as d`;
  const faults = [];
  for (let cut = 0; cut <= file.length; cut++) {
    const model = buildModel(file.slice(0, cut));
    for (let offset = 0; offset <= cut; offset++) {
      const { start, end } = complete(model, offset, true)?.span ?? { start: offset, end: offset };
      if (start > offset || end < offset || file.slice(start, end).includes('\n')) faults.push([cut, offset]);
    }
  }
  expect(faults).toEqual([]);
});
