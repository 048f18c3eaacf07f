// What carries a study to its end, on models in the shapes that people draw: plans, the light bulb, the report and the page.
import { range } from '../../test/lsp/client';
import { drawnShapes } from '../../test/support/drawn-shapes';
import { command, unit } from '../command';
import { opened, replaceLine } from '../editor';
import { onDocument, scratchFile } from '../product';
import type { Row, Task } from '../row';

const factor = (items: number): string => drawnShapes.factor(items).join('\n');
const longitudinal = (slices: number): string => drawnShapes.longitudinal(slices).join('\n');

const PARAGRAPH = `${'The cohort was followed for *ten* years, as described [elsewhere](#methods). '.repeat(12)}\n\n`;
const manuscript = (paragraphs: number): string =>
  `\`\`\`cgraph\na -> b -> c\n\`\`\`\n\n${PARAGRAPH.repeat(paragraphs)}\`\`\`cgraph\nassert a _||_ c | b\n\`\`\`\n`;

function inUnits(
  name: string,
  size: number,
  units: number,
  args: (size: number) => string[],
  output: RegExp,
): Row {
  return {
    name: `command: ${name}`,
    table: 'drawn',
    size,
    target: { units },
    setUp: (random, own) => ({ ...command(args(own), output, 3), node: unit(random) }),
  };
}

export const studyRows: Row[] = [
  inUnits(
    'design, one factor of many items',
    500,
    3,
    (size) => ['design', scratchFile(factor(size)), 'G', 'H'],
    /<q0>[^]*each of/,
  ),
  inUnits(
    'report, time slices',
    400,
    5,
    (size) => ['report', scratchFile(longitudinal(size))],
    /## References/,
  ),
  inUnits(
    'export as a web page, time slices',
    400,
    5,
    (size) => ['export', scratchFile(longitudinal(size)), '--to', 'html'],
    /<\/html>/,
  ),
  inUnits(
    'check, paragraphs of a manuscript',
    5000,
    5,
    (size) => ['check', scratchFile(manuscript(size), 'md')],
    /1 assertion passed/,
  ),
  {
    name: 'library: report, one factor of many items',
    size: 3000,
    setUp: (_, size) => ({
      ours: onDocument(
        factor(size),
        (document) => document.report(),
        (text) => text.includes('soft experiment on q'),
      ),
      expected: true,
    }),
  },
  {
    name: 'server: light bulb, one factor of many items',
    table: 'drawn',
    size: 3000,
    target: { ms: 100, megabytes: 400 },
    async setUp(_, size) {
      const { document, session } = await opened(factor(size));
      let count = 0;
      const ours: Task<{ title: string }[]> = {
        // Each run has another rival, so that nothing about the pair is known.
        prepare() {
          replaceLine(document, 1, `graph H extends G { q${++count} -> q0 }`);
          return document.published();
        },
        run: () => document.request('codeAction', { range: range(0, 6), context: { diagnostics: [] } }),
        answer: (actions) => actions.some(({ title }) => title.startsWith('Add a rival')),
      };
      return { ...session, runs: 7, ours, expected: true };
    },
  },
];
