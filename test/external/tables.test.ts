import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { finish } from '../../server/src/base/search';
import { readTable } from '../../server/src/statistics/table/table';

const FOLDER = resolve(import.meta.dirname, '../../../shared/corpus/data');
const files = existsSync(FOLDER) ? readdirSync(FOLDER).filter((file) => /\.(csv|txt)$/.test(file)) : [];

test.skipIf(files.length === 0)('published tables beside the repository read as they are saved', () => {
  for (const file of files) {
    const text = readFileSync(join(FOLDER, file), 'utf8');
    const [names, ...rows] = text
      .trim()
      .split('\n')
      .map((line) => line.split(/[,\t ]/));
    const table = finish(readTable(text));
    if (table.kind === 'error') throw new Error(`${file}: ${table.message}`);
    expect(table.names, file).toEqual(names);
    for (const index of names.keys()) {
      const column = table.column(index);
      if ('kind' in column) throw new Error(`${file}: ${column.message}`);
      const isText = column.type === 'categorical';
      expect(
        Array.from(column.values, (value) => (isText ? (column.levels[value] ?? 'NA') : value)),
        file,
      ).toEqual(rows.map((row) => (isText ? row[index] : Number(row[index]))));
    }
  }
});
