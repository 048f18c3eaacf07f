import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { finish } from '../../server/src/base/search';
import type { ColumnType } from '../../server/src/statistics/sample';
import { readTable, type Table } from '../../server/src/statistics/table/table';
import { Random } from '../support/random';

function open(text: string, wanted?: string[]): Table {
  const table = finish(readTable(text, { wanted }));
  if (table.kind === 'error') throw new Error(table.message);
  return table;
}

/** Numbers for a continuous column, and text for a categorical one. */
function cells(table: Table, index: number, type?: ColumnType): (string | number | null)[] {
  const column = table.column(index, type);
  if ('kind' in column) throw new Error(column.message);
  return Array.from(column.values, (value) =>
    Number.isNaN(value) ? null : column.type === 'continuous' ? value : column.levels[value],
  );
}

function read(text: string, wanted?: string[]): Record<string, unknown[]> {
  const table = open(text, wanted);
  return Object.fromEntries(table.names.map((name, index) => [name, cells(table, index)]));
}

const only = (values: string, type?: ColumnType) =>
  cells(
    open(
      `id\tx\n${values
        .split(' ')
        .map((value, row) => `${row}\t${value}\n`)
        .join('')}`,
    ),
    1,
    type,
  );

describe('a table as people save it', () => {
  const PLAIN = 'dose,arm,y\n0.5,low,-1.25\n1.5,high,NA\n2,low,30\n';
  const SEMICOLONS = PLAIN.replaceAll(',', ';').replaceAll('.', ',');
  const CLEAN = { dose: [0.5, 1.5, 2], arm: ['low', 'high', 'low'], y: [-1.25, null, 30] };
  test.each(
    Object.entries({
      plain: PLAIN,
      'semicolons and decimal commas': SEMICOLONS,
      'tabs and decimal commas': SEMICOLONS.replaceAll(';', '\t'),
      'spaces and decimal commas': SEMICOLONS.replaceAll(';', ' '),
      'aligned with spaces': PLAIN.replaceAll(',', '   ').replace(/^/gm, ' '),
      'spaces after commas': PLAIN.replaceAll(',', ', '),
      'quoted decimal commas': SEMICOLONS.replace(/[^;\n]+/g, '"$&"').replaceAll(';', ','),
      'a byte-order mark and CRLF': `\uFEFF${PLAIN.replaceAll('\n', '\r\n')}`,
      CR: PLAIN.replaceAll('\n', '\r'),
      'no last line end': PLAIN.trimEnd(),
      'sep=': `sep=;\n${SEMICOLONS}`,
      'a title': `Trial of dose and arm\n\n${PLAIN}`,
      'a title with a comma': `Trial, second wave\n${PLAIN}`,
      'a title with commas, over semicolons': `Trial, wave 2, final\nBy us, today\n${SEMICOLONS}`,
      'a title over spaces': `The second trial of the year\n${PLAIN.replaceAll(',', ' ')}`,
      'a padded title': `Trial,,\n,,\n${PLAIN}`,
      comments: `# made by, a script, today\n${PLAIN}# end\n`,
      "NumPy's header": `# ${PLAIN.replaceAll(',', ' ')}`,
      'a note below': `${PLAIN}\nSource: the registry\n`,
      'blank rows': PLAIN.replaceAll('\n', '\n\n,,\n'),
      'trailing separators': PLAIN.replaceAll('\n', ',\n'),
      'trailing separators, but not in the header': PLAIN.replaceAll('\n', ',\n').replace('y,', 'y'),
      'write.table': '"dose" "arm" "y"\n"1" 0.5 "low" -1.25\n"2" 1.5 "high" NA\n"3" 2 "low" 30\n',
      'named rows': 'dose\tarm\ty\nann\t0.5\tlow\t-1.25\nbo\t1.5\thigh\tNA\ncy\t2\tlow\t30\n',
      'write.csv': '"","dose","arm","y"\n"1",0.5,"low",-1.25\n"2",1.5,"high",NA\n"3",2,"low",30\n',
      pandas: ',dose,arm,y\n0,0.5,low,-1.25\n1,1.5,high,\n2,2.0,low,3e1\n',
    }),
  )('%s', (_, text) => {
    expect(read(text)).toEqual(CLEAN);
    expect(read(text, ['dose', 'Arm', 'low', 'other'])).toEqual(CLEAN);
  });

  test('one column', () => {
    expect(read('x\n1,5\n2,25\n')).toEqual({ x: [1.5, 2.25] });
    expect(read('body mass\n1.5\n2\n')).toEqual({ 'body mass': [1.5, 2] });
  });

  test('a value that is also a known name is no header', () => {
    expect(read('x,arm\n1.5,mek\n2,none\n', ['mek'])).toEqual({ x: [1.5, 2], arm: ['mek', 'none'] });
  });

  test('a known name tells the header from a title of the same width', () => {
    expect(read('Trial,final\nx,y\n1.5,2.5\n', ['x'])).toEqual({ x: [1.5], y: [2.5] });
  });

  test('lines are counted through titles, blank rows and quoted breaks', () => {
    const table = open('Trial\r\n\r\na,b,c\r\n1,"x\r\ny",2\r\n\r\n2,z,3\r\n');
    expect([table.lineOf(0), table.lineOf(1)]).toEqual([4, 7]);
  });
});

describe('types', () => {
  test.each([
    ['10 2 2.0 NA', ['10', '2', '2', null]],
    ['1 2 3 4 5', ['1', '2', '3', '4', '5']],
    ['1 2 3 4 5 6', [1, 2, 3, 4, 5, 6]],
    ['TRUE false True *', ['true', 'false', 'true', null]],
    ['0.5 NA NaN * . ', [0.5, null, null, null, null, null]],
    ['1.250 2.500', [1.25, 2.5]],
    ['1,250 0,5', [1.25, 0.5]],
    ['AA Aa aa', ['AA', 'Aa', 'aa']],
    ['none none low 10', ['none', 'none', 'low', '10']],
  ])('%s', (values, expected) => expect(only(values)).toEqual(expected));

  test('can be set', () => {
    expect(only('0 1', 'continuous')).toEqual([0, 1]);
    expect(only('TRUE false', 'continuous')).toEqual([1, 0]);
    expect(only('0 1 2 3+', 'categorical')).toEqual(['0', '1', '2', '3+']);
    expect(() => only('low high', 'continuous')).toThrow('line 2 has "low"');
  });

  test('levels are sorted, numbers by value', () => {
    expect(open('a,b\n10,z\n9,y\n').column(0)).toMatchObject({ levels: ['9', '10'] });
  });
});

describe('faults', () => {
  test.each([
    ['1.5 oops 2.5', 'line 3 has "oops" in the column "x", which is not a number'],
    ['0 1 1 ?', 'line 5 has "?"'],
    [`${'<LOD '.repeat(9)}1.1 1.2 1.3 1.4 1.5 1.6`, 'line 2 has "<LOD"'],
    ['1% 2% 3% 4% 5% 6% 7% 8% 9% 10% 11%', 'line 2 has "1%"'],
    ['1.5 Inf 1e999 2', 'line 3 has "Inf"'],
    ['987 1,234', 'line 3 has "1,234" in the column "x", whose comma may mark decimals or thousands'],
    ['987 1.234', 'whose point may mark decimals or thousands'],
    ['1.234,5 2.345,6', 'thousands separator'],
    ['1.5 2.5 3,5', 'line 4 has "3,5"'],
    ['Male female male', 'line 4 has "male" in the column "x", which line 2 spells another way'],
  ])('in the column %s', (values, message) => expect(() => only(values)).toThrow(message));

  test.each([
    ['', 'it is empty'],
    ['\uFEFF\n,,\n', 'it is empty'],
    ['a,b\n', 'it has no rows'],
    ['1.5,2\n3,4\n', 'it has no header'],
    ['a,b,c\n1,2,3\n4,5\n6,7,8\n', 'line 3 has 2 cells, but the table has 3 columns'],
    ['a,b,c\n1,2,3,4\n4,5,6\n6,7,8\n', 'line 2 has 4 cells'],
    ['a,b,c\n1,2,3\n4,5,6,7\n', 'line 3 has 4 cells'],
    ['a,b\n1,5,2,5\n3,5,4,5\n', 'line 2 has 4 cells, but the table has 2 columns'],
    ['a,b,c\n1,2\n4,5,6\n', 'line 2 has 2 cells'],
    ['a,b,c\nx,2,3\ny,5,6\nz', 'line 4 has 1 cell'],
    ['a,b\n1,"x\n2,y\n3,"z"\n', 'line 2 has a quote that is not closed'],
    ['a,b,c\nx,y,z\nx,y,z\na,b,c\nx,y,z\n', 'line 4 repeats the header'],
    ['id,b\nx,1\ny,2\nTotal,3\n', 'line 4 is a summary'],
    ['a,b,c\nmg,kg,\n1,2,3\n4,5,6\n', 'line 2 has "mg"'],
    ['PK\x03\x04\x14\0', 'workbook'],
    ['a\0,\0b\0\n\0', 'UTF-16'],
    [
      `${Array.from({ length: 10_000 }, (_, at) => `v${at}`).join()}\n${'1,2\n'.repeat(5001)}`,
      '50,000,000 cells',
    ],
  ])('in the table %#', (text, message) => expect(() => read(text, ['v1'])).toThrow(message));

  test('in one column leave the others', () => {
    const table = open('a,a,b,c\n1,2,3,0.5\n1,2,x,1.5\n');
    expect(table.column(0)).toMatchObject({ line: 1, message: 'line 1 names more than one column "a"' });
    expect(table.column(2)).toMatchObject({ line: 3 });
    expect(cells(table, 3)).toEqual([0.5, 1.5]);
    expect(table.column(3)).toBe(table.column(3));
  });
});

test('a long table pauses, with rising progress', () => {
  const told: number[] = [];
  finish(readTable(`a,b\n${'1.5,2.5\n'.repeat(50_000)}`, { progress: (share) => told.push(share) }));
  expect(told.length).toBeGreaterThan(5);
  expect(told).toEqual([...told].sort((a, b) => a - b));
  expect(told.at(-1)).toBeGreaterThan(0.8);
});

test.each([',', ', ', '\t', '  '])('quoted breaks and quotes survive a long table parted by %j', (mark) => {
  const row = ['1.5', '"x, ""y""\r\n\r\nz"', '"a \\"b\\"c"'].join(mark);
  const table = open(`"Trial\r\n\r\n${['a', 'b', 'c'].join(mark)}\r\n${`${row}\r\n`.repeat(9000)}`);
  expect([table.rows, table.lineOf(8999)]).toEqual([9000, 4 + 3 * 8999]);
  expect(table.column(1)).toMatchObject({ levels: ['x, "y"\n\nz'] });
  expect(table.column(2)).toMatchObject({ levels: ['a \\"b\\"c'] });
});

describe('random tables', () => {
  const WORDS = ['low', 'a, b', 'c;d', 'say "hi"', 'two\nlines', 'tab\there', 'Zürich', '50-59', 'x|y'];
  test('written by Papa Parse are read back exactly', () => {
    for (let seed = 1; seed <= 400; seed++) {
      const random = new Random(seed);
      const delimiter = random.pick([',', ';', '\t']);
      const mark = random.pick(['.', ',']);
      const number = () =>
        Number(((random.fraction() - 0.5) * 10 ** random.between(-8, 8)).toPrecision(random.between(1, 17)));
      const length = random.between(4, 15);
      const names = Array.from({ length: random.between(2, 6) }, (_, at) => `v ${at}`);
      const columns = names.map((_, at) => {
        const isText = random.chance(1 / 3);
        return Array.from({ length }, (_, row) =>
          at > 0 && row > 0 && random.chance(1 / 8)
            ? null
            : isText
              ? random.pick(WORDS)
              : row === 0
                ? 0.5
                : number(),
        );
      });
      const data = Array.from({ length }, (_, row) =>
        columns.map(({ [row]: cell }) => (typeof cell === 'number' ? String(cell).replace('.', mark) : cell)),
      );
      const newline = random.pick(['\n', '\r\n', '\r']);
      const text = Papa.unparse([names, ...data], { delimiter, newline, quotes: random.chance(1 / 3) });
      expect(read(text), text).toEqual(Object.fromEntries(names.map((name, at) => [name, columns[at]])));
    }
  });

  test('of any characters give an error or whole columns', () => {
    const PIECES = [...',,,;\t "#|.-\n\n\r', 'a', 'b', '1', '2.5', 'NA', 'Total'];
    for (let seed = 1; seed <= 3000; seed++) {
      const random = new Random(seed);
      const text = Array.from({ length: random.between(0, 30) }, () => random.pick(PIECES)).join('');
      const table = finish(readTable(text, { wanted: seed % 2 ? ['a'] : [] }));
      if (table.kind === 'error') continue;
      expect(table.lineOf(table.rows - 1), text).toBeGreaterThan(table.rows);
      for (const index of table.names.keys()) {
        const column = table.column(index);
        if (!('kind' in column)) expect(column.values, text).toHaveLength(table.rows);
      }
    }
  });
});
