import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { importGraph, load } from '../../server/src/index';

const FILE = resolve(import.meta.dirname, '../../../shared/corpus/dagitty/bundled-didelez-2010.dagitty');

test.skipIf(!existsSync(FILE))(
  'the study of Didelez, Kreiner and Keiding (2010) gives the odds ratio',
  async () => {
    const document = load((await importGraph(readFileSync(FILE, 'utf8'))).text);
    expect(document.ask('adjust {Age, Smo} for odds ratio HRT -> TCI').verdict).toBe('true');
    expect(document.ask('adjust {Age, Smo} for HRT -> TCI').verdict).toBe('false');
    expect(document.list('adjustments', { oddsRatio: true }).items).toEqual([['Age', 'Smo']]);
  },
);
