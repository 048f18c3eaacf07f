import { describe, expect, it } from 'vitest';
import { Analysis } from '../../server/src/analysis/analysis';
import { complete } from '../../server/src/ide/completion/completion';
import { hover } from '../../server/src/ide/hover/hover';
import { jobsOf, toPlainText } from '../../server/src/ide/hover/markup';
import { rename } from '../../server/src/ide/navigation/rename';
import { outline } from '../../server/src/ide/structure/outline';
import { applyEdits } from '../../server/src/model/edits/apply';
import { fileKey } from '../../server/src/protocol/files';
import { MAX_TABLE_BYTES } from '../../server/src/syntax/limits/limits';

const CSV = 'a,B,age,arm,ko\n1.5,x,30,none,0\n2.5,y,31,none,1\n3.5,x,32,drug,0\n4.5,y,33,c,0\n';
const FILES = new Map([
  [fileKey({ path: 'f.csv', maxBytes: MAX_TABLE_BYTES }), { kind: 'text' as const, text: CSV }],
]);
const EXPERIMENTS = 'intervene <a> as drug, <b> as ko, <c>\n';
const HEAD = `graph G { a -> b -> c; d }\n${EXPERIMENTS}`;
const FILE = `${HEAD}data "f.csv" by arm\n`;

/** `‸` is the cursor. */
const at = (text) => [new Analysis(text.replace('‸', ''), undefined, FILES), text.indexOf('‸')] as const;

describe('completion', () => {
  it.each([
    [`${HEAD}data "f.csv" ‸`, ['by', 'under']],
    [`${HEAD}data "f.csv" by ‸`, ['a', 'B', 'age', 'arm', 'ko']],
    [`${HEAD}data "f.csv" under ‸`, ['drug', 'ko', '<c>', '<>']],
    [`${HEAD}data "f.csv" [‸]`, ['test', 'alpha', 'tolerance']],
    [`${HEAD}data "f.csv" [test = "‸"]`, ['flexible', 'linear']],
    [`${HEAD}data "f.csv" by arm [control = ‸]`, ['c', 'drug', 'none']],
    [`${FILE}a [column = "‸"]`, ['a', 'B', 'age', 'arm', 'ko']],
    [`${FILE}a [type = ‸]`, ['categorical', 'continuous']],
    [`${FILE}check G fits ‸`, ['data']],
    [`${FILE}check data: a _||_ b under ‸`, ['drug', 'ko', '<c>']],
  ])('in %j', (text, labels) => {
    const [{ model }, offset] = at(text);
    const { suggestions } = complete(model, offset, false);
    expect(suggestions.map(({ label }) => label).sort()).toEqual(labels.toSorted());
  });
});

describe('a rename', () => {
  const renamed = (text, name) => {
    const [{ model }, offset] = at(text);
    const result = rename(model, offset, name);
    return result.kind === 'refused' ? result.reason : applyEdits(model.text, result.edits);
  };
  const DATA = '\ndata "f.csv"';

  it.each([
    ['‸a -> b', 'x', 'x -> b\nx [column = "a"]'],
    ['graph G { a -> ‸b }', 'x', 'graph G { a -> x; x [column = "b"] }'],
    [
      'graph G { ‸a }; graph H extends G { a -> b }',
      'x',
      'graph G { x; x [column = "a"] }; graph H extends G { x -> b }',
    ],
    ['‸a -> b', 'A', 'A -> b'],
    ['‸agee -> b', 'age', 'age -> b'],
    ['‸a [column = "age"]', 'x', 'x [column = "age"]'],
  ])('keeps the column in %j, as %s', (text, name, result) => {
    expect(renamed(text + DATA, name)).toBe(result + DATA);
  });

  it.each([
    ['drug', 'x', 'drug is a value in "f.csv"'],
    ['ko', 'x', 'ko is a column of "f.csv"'],
    ['c;', 'x', 'c is a value in "f.csv"'],
    ['a ->', 'age', 'already uses age'],
  ])('of %s is refused', (word, name, reason) => {
    expect(renamed(`${FILE}check data: a _||_ age`.replace(word, `‸${word}`), name)).toContain(reason);
  });

  it('reaches `under` and claims about data', () => {
    const text = 'a -> b\nintervene <a> as ‸N\ndata "f.csv" under N\ncheck data: b _||_ N';
    expect(renamed(text, 'x')).toBe(text.replace('‸', '').replaceAll('N', 'x'));
  });
});

it.each([
  ['data', 'Rows: 4\nColumns: a (continuous), B (categorical)'],
  ['data', '<> (1 row)'],
  ['b ->', 'Column: "B", categorical'],
  ['d }', 'Column: none'],
])('the hover on %s says %j', (word, said) => {
  const { cards } = hover(...at(FILE.replace(word, `‸${word}`)));
  for (const job of jobsOf(cards)) job.finish();
  expect(toPlainText(cards)).toContain(said);
});

it('the outline lists a table', () => {
  expect(outline(at(FILE)[0]).at(-1)).toMatchObject({ kind: 'data', name: '"f.csv"' });
});
