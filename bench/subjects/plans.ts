import { load } from '../../server/src/index';
import { type Row, task } from '../row';

const [RIVALS, REAGENTS] = [20, 30];

export const planRows: Row[] = [
  {
    name: `library: plan for ${RIVALS} rivals from ${REAGENTS} reagents`,
    table: 'effects',
    target: { ms: 1000 },
    setUp(random) {
      // Each rival orients the same 12 separate edges in its own way, so that observation tells none apart.
      const edges = Array.from({ length: 12 }, (_, i) => [`a${i}`, `b${i}`]);
      const graphs = Array.from({ length: RIVALS }, (_, i) => {
        const body = edges.map((ends) => ends.join(random.chance(0.5) ? ' -> ' : ' <- '));
        return `graph G${i} { ${body.join('; ')} }`;
      });
      const menu = Array.from({ length: REAGENTS }, (_, i) => {
        const target = new Set([random.pick(edges.flat()), random.pick(edges.flat())]);
        return `intervene <${[...target].join()}> as r${i} [cost = ${random.between(2, 5)}]`;
      });
      const text = [...graphs, 'setting Shelf {', ...menu, '}'].join('\n');
      return {
        ours: task(
          () => load(text).design({ from: 'Shelf' }),
          ({ plans }) => plans[0].provenCheapest,
        ),
        expected: true,
      };
    },
  },
];
