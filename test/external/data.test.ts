import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { load } from '../../server/src/index';

const DATA = resolve(import.meta.dirname, '../../../shared/corpus/data');
const read = (name: string): string => readFileSync(join(DATA, name), 'utf8');
const withFile = (text: string, name: string) => load(text, { files: { [name]: read(name) } });

const CONSENSUS = `graph Consensus {
  pip3 -> {plc, pip2, akt}
  plc -> {pip2, pkc}
  pip2 -> pkc
  pkc -> {pka, raf, mek, jnk, p38}
  pka -> {raf, mek, erk, akt, jnk, p38}
  raf -> mek -> erk -> akt
}
`;

describe.skipIf(!existsSync(DATA))('real data beside the repository', () => {
  const linear = (): ReturnType<typeof load> =>
    withFile(`${CONSENSUS}data "sachs.csv" by condition [control = "control", test = "linear"]`, 'sachs.csv');

  test('the control cells refute the consensus network by one statement', () => {
    const { items } = linear().list('tests');
    expect(items.filter(({ refuted }) => refuted)).toMatchObject([
      { claim: 'jnk _||_ p38 | pka, pkc', regime: '<>', rows: 853, effect: expect.closeTo(0.197, 3) },
    ]);
  });

  test("the linear test gives DAGitty's values", () => {
    const document = linear();
    type Expected = { a: string; b: string; given: string[]; effect: number; p: number };
    const expected = JSON.parse(read('sachs-control-partial-correlations.json')) as Expected[];
    expect(expected).toHaveLength(68);
    for (const { a, b, given, effect, p } of expected)
      expect(
        document.ask(`data: ${a} _||_ ${b}${given.length > 0 ? ` | ${given.join()}` : ''}`).test,
      ).toMatchObject({
        effect: expect.closeTo(effect, 6),
        p: expect.closeTo(p, 6),
      });
  });

  test('raf changes under u0126, which only feedback allows', () => {
    const document = withFile(
      `${CONSENSUS}graph Feedback extends Consensus { erk -> raf }
      intervene <mek> as u0126
      data "sachs.csv" by condition [control = "control"]`,
      'sachs.csv',
    );
    const ofRaf = (graph: string) =>
      document.list('tests', { graph }).items.filter(({ a, b }) => a === 'raf' && b === 'u0126');
    expect(ofRaf('Consensus')).toMatchObject(Array(2).fill({ refuted: true, rows: 853 + 799 }));
    expect(ofRaf('Feedback')).toEqual([]);
    expect(document.ask('Consensus fits data').verdict).toBe('false');
  });

  test('age bears on the recurrence of breast cancer', () => {
    const document = withFile('Age -> {Irradiation, Menopause} -> Recurrence\ndata "brca.txt"', 'brca.txt');
    expect(document.list('tests').items.map(({ a, b, refuted }) => [a, b, refuted])).toEqual([
      ['Age', 'Recurrence', true],
      ['Irradiation', 'Menopause', false],
    ]);
  });
});
