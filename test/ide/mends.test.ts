import { describe, expect, it } from 'vitest';
import { Analysis } from '../../server/src/analysis/analysis';
import { dataFitJob } from '../../server/src/analysis/data/fit';
import { mends } from '../../server/src/analysis/data/mend';
import { finish } from '../../server/src/base/search';
import { mendsAt } from '../../server/src/ide/actions/mends';
import { applyEdits } from '../../server/src/model/edits/apply';
import { drugStudy, STUDY, withData } from '../support/drug-study';
import { Random } from '../support/random';

const CHAIN = `graph G {
  // The cascade.
  raf -> mek -> /* kinase */ erk -> akt // as in the textbook
}
${STUDY}check G fits data
`;

function menu(text, csv, at = 'G {') {
  const search = mendsAt(withData(text, csv), text.indexOf(at))!;
  search.job.finish();
  return search.soFar().map(({ title, edits }) => ({ title, text: applyEdits(text, edits)! }));
}

describe('the edits that mend a refuted graph', () => {
  it('start with the missing edge, on the graph and on its claim', () => {
    const csv = drugStudy({ rafOnAkt: 0.7 });
    const offered = menu(CHAIN, csv);
    expect(offered[0].title).toMatch(/^Add raf -> akt: leaves none of \d+ tests refuted/);
    expect(menu(CHAIN, csv, 'fits')).toEqual(offered);
  });

  it('include a reversal', () => {
    const [{ title, text }] = menu(CHAIN, drugStudy({ mekFirst: true }));
    expect(title).toMatch(/^Reverse raf -> mek: leaves none/);
    expect(text).toContain('mek -> raf');
  });

  it('give a drug a further target in this graph alone', () => {
    const csv = drugStudy({ drugOnAkt: 1.5 });
    const rival = 'graph H { raf -> mek -> erk -> akt }\n';
    const [{ title, text }] = menu(CHAIN + rival, csv);
    expect(title).toMatch(/^Let drug also hit akt: leaves none/);
    expect(text).toContain(`  intervene <mek,akt> as drug\n}\n${STUDY}`);
    const own = CHAIN.replace('}', '  intervene <mek,erk> as drug\n}');
    expect(menu(own, csv)[0].text).toBe(own.replace('<mek,erk>', '<mek,erk,akt>'));
    const loose = `raf -> mek -> erk -> akt\n${STUDY}`;
    expect(menu(loose, csv, 'raf')[0].text).toBe(loose.replace('<mek>', '<mek,akt>'));
  });

  it('put last one that leaves nothing to test', () => {
    const text = 'graph G { raf -> mek -> erk }\ndata "cells.csv"\n';
    const csv = drugStudy({ rafOnAkt: 0.7 }).replace(/^.*,drug\n/gm, '');
    const titles = menu(text.replace('erk', 'erk -> akt'), csv).map(({ title }) => title);
    const empty = titles.findIndex((title) => title.includes('nothing to test'));
    expect(titles[empty]).toMatch(/^Add akt -> raf/);
    expect(titles.slice(empty).every((title) => title.includes('nothing to test'))).toBe(true);
    expect(titles[0]).toContain('leaves none of');
  });

  it('are not offered for a graph that fits', () => {
    expect(menu(CHAIN, drugStudy())).toEqual([]);
  });

  it('are listed before their tests have run', () => {
    const search = mendsAt(withData(CHAIN, drugStudy({ rafOnAkt: 0.7 })), CHAIN.indexOf('G {'))!;
    while (search.soFar().length === 0 && !search.job.advance(1));
    expect(search.soFar()[0].title).toContain('not tested yet');
  });

  it('remove the violation that they name, leave what they say, and keep comments', () => {
    const random = new Random(7);
    const kinds = new Set();
    for (let run = 0; run < 12; run++) {
      const nodes = random.shuffle(['raf', 'mek', 'erk', 'akt']);
      const edges = nodes.flatMap((a, i) =>
        nodes
          .slice(i + 1)
          .flatMap((b) => (random.chance(0.6) ? `${a} ${random.pick(['->', '->', '<->'])} ${b}` : [])),
      );
      const body = `${nodes.join('; ')} // nodes\n${edges.map((edge) => `${edge} // edge\n`).join('')}`;
      const graphs = run % 3 ? `graph G {\n${body}}` : `graph Base {\n${body}}\ngraph G extends Base {}`;
      const perfect = run % 4 === 0;
      const text = `${graphs}\n${perfect ? STUDY.replace('<mek>', 'perfect <mek>') : STUDY}`;
      const csv = drugStudy({ rafOnAkt: 0.5, drugOnAkt: 4 * (run % 2), rows: 150, seed: run });
      const analysis = withData(text, csv);
      for (const { title, edits, removes, leaves } of finish(
        mends(analysis, analysis.model.graphs.at(-1)!),
      )) {
        const after = applyEdits(text, edits)!;
        kinds.add(title.replace(/ \w+/g, ''));
        expect(after.match(/\/\/.*/g)!.length).toBe(text.match(/\/\/.*/g)!.length);

        const { a, b, given, regime } = removes.item;
        const cut = perfect && removes.kind === 'independence' && regime === 'drug' ? ' do drug' : '';
        const claim = `check G: ${a} _||_ ${b}${given.length ? ` | ${given}` : ''}${cut}`;
        const verdicts = [text, after].map((each) => {
          const asked = new Analysis(each + claim);
          return asked.answer(asked.model.claims[0]).finish().verdict;
        });
        expect(verdicts, `${title} in ${text}${claim}`).toEqual(['true', 'false']);

        const fresh = withData(after, csv);
        const items = dataFitJob(fresh, fresh.model.graphs.at(-1)!)
          .finish()
          .tests.map(({ item }) => item);
        const effects = items.filter(({ refuted }) => refuted).map(({ effect }) => Math.abs(effect));
        expect(leaves).toEqual({
          tests: items.length,
          refuted: effects.length,
          worst: Number(Math.max(0, ...effects).toFixed(2)),
        });
      }
    }
    expect([...kinds].sort()).toEqual(['Add ->', 'Add <->', 'Let', 'Reverse ->']);
  });
});
