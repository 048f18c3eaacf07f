import { describe, expect, it } from 'vitest';
import { lenses } from '../../server/src/ide/lenses/lenses';
import { drugStudy, STUDY, withData } from '../support/drug-study';

const RIVALS = `graph RafFirst { raf -> mek -> erk -> akt }
graph MekFirst { raf <- mek -> erk -> akt }
${STUDY}`;

function lensesOn(text, csv, line) {
  const start = text.indexOf(line);
  return lenses(withData(text, csv))
    .filter(({ offset }) => offset >= start && offset < text.indexOf('\n', start))
    .map(({ job }) => job.finish());
}
const titles = (text, csv, line) => lensesOn(text, csv, line).map(({ title }) => title);

describe('lenses on data', () => {
  it('put the verdict, the rank and the witness first', () => {
    const csv = drugStudy({ mekFirst: true });
    const [verdict, rank] = lensesOn(RIVALS, csv, 'graph RafFirst');
    expect(verdict.title).toMatch(/^✗ refuted: raf changes under drug/);
    expect(verdict).toMatchObject({ graph: 'RafFirst', picks: { data: true } });
    expect(rank.title).toBe('rank 2 of 2');
    expect(rank.tooltip).toMatch(/^1\. MekFirst: none of.*\n2\. RafFirst: \d+ of \d+ refuted.*\n.*worst/);
    expect(titles(RIVALS, csv, 'graph MekFirst').slice(0, 3)).toEqual([
      expect.stringMatching(/^✓ not refuted by \d+ tests/),
      'rank 1 of 2',
      expect.stringMatching(/^(the data side with MekFirst|witness not rejected)$/),
    ]);
  });

  it('take a side only where the witness is rejected', () => {
    const text = `graph Chain { raf -> mek -> erk -> akt }\ngraph Direct extends Chain { raf -> akt }\n${STUDY}`;
    expect(titles(text, drugStudy({ rafOnAkt: 0.7 }), 'graph Direct')[2]).toBe('the data side with Direct');
    const [, rank, witness] = lensesOn(text, drugStudy(), 'graph Direct');
    expect(rank.title).toBe('rank 1 of 2, tied');
    expect(witness.title).toBe('witness not rejected');
    expect(witness.tooltip).toContain('weak evidence for Chain');
  });

  it('tie equivalent graphs, and give them no witness', () => {
    const text = `graph A { raf -> mek -> erk -> akt }
graph B { akt -> erk -> mek -> raf }
graph C { raf -> mek -> erk -> akt; raf -> akt }
data "cells.csv"
`;
    const csv = drugStudy({ rafOnAkt: 0.7 }).replace(/^.*,drug\n/gm, '');
    expect(['A', 'B', 'C'].map((name) => titles(text, csv, `graph ${name}`)[1])).toEqual([
      'rank 2 of 3, tied',
      'rank 2 of 3, tied',
      'rank 1 of 3',
    ]);
    expect(titles(text, csv, 'graph B')[2]).toBe('equivalent to A observationally');
  });

  it('say what a data statement found, and answer claims', () => {
    const text = `${RIVALS}check RafFirst fits data\ncheck data: raf _||_ mek\n`;
    const csv = drugStudy({ mekFirst: true });
    expect(titles(text, csv, 'data "')).toEqual(['800 rows · 400 control, 400 drug']);
    expect(lensesOn(text, csv, 'check RafFirst')).toMatchObject([
      { title: expect.stringMatching(/^✗ .*refuted: raf changes under drug/), picks: { data: true } },
    ]);
    expect(titles(text, csv, 'check data')[0]).toMatch(/^✗ /);
  });

  it('leave the other lenses as they are without data', () => {
    const others = (text) =>
      lenses(withData(text, drugStudy()))
        .filter(({ needsData }) => !needsData)
        .map(({ job }) => job.finish().title);
    expect(others(RIVALS)).toEqual(others(RIVALS.replace(/^data.*/m, '')));
  });
});
