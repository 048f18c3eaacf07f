import { plural } from '../../../base/wording';
import { csvText, toCell } from '../../../formats/table/table';
import type { Score } from '../../../index';
import { printable } from '../../terminal';

interface Column {
  readonly name: string;
  readonly heading: string;
  readonly of: (score: Score) => number | null;
  readonly isShare?: boolean;
}

const COLUMNS: readonly Column[] = [
  { name: 'shd', heading: 'SHD', of: ({ shd }) => shd },
  ...(
    [
      ['adjacency', 'Adj'],
      ['arrowhead', 'Head'],
      ['tail', 'Tail'],
    ] as const
  ).flatMap(([field, short]): Column[] => [
    {
      name: `${field}Precision`,
      heading: `${short} P`,
      of: (score) => score[field].precision,
      isShare: true,
    },
    { name: `${field}Recall`, heading: `${short} R`, of: (score) => score[field].recall, isShare: true },
  ]),
  { name: 'parentAid', heading: 'Parent', of: ({ parentAid }) => parentAid },
  { name: 'ancestorAid', heading: 'Ancestor', of: ({ ancestorAid }) => ancestorAid },
  { name: 'optimalAid', heading: 'Optimal', of: ({ optimalAid }) => optimalAid },
];

const MOST_REASONS = 3;

const LEGEND = [
  'P and R: precision and recall of adjacencies, arrowheads and tails.',
  'Parent, Ancestor and Optimal: the effects that adjusting for that set gets wrong.',
];

export function scoresAsCsv(items: readonly Score[]): string {
  const rows = items.map((score) => [
    ...[score.path, score.graph ?? ''].map(toCell),
    ...[score.kind, score.nodes, score.equivalent, ...COLUMNS.map(({ of }) => of(score)), score.error].map(
      (value) => String(value ?? ''),
    ),
    toCell(score.notes.join(' ')),
  ]);
  const heading = [
    'path',
    'graph',
    'kind',
    'nodes',
    'equivalent',
    ...COLUMNS.map(({ name }) => name),
    'error',
    'notes',
  ];
  return `${csvText([heading, ...rows])}\n`;
}

/** The rows, the means of each kind, the notes by number, and a count of the verdicts. */
export function scoresAsTable(items: readonly Score[]): string[] {
  const notes = new Map<string, number>();
  const shown = abridger(items);
  const numberOf = (note: string): number => notes.get(note) ?? notes.set(note, notes.size + 1).size;
  const rows = items.map((score, i) => {
    const { path, graph, kind, equivalent, error } = score;
    const hasSiblings = graph !== null && (items[i - 1]?.path === path || items[i + 1]?.path === path);
    return [
      printable(hasSiblings ? `${path} ${graph}` : path),
      kind ?? '-',
      error ? '-' : equivalent === 'error' ? 'illegal' : equivalent,
      ...COLUMNS.map(({ of, isShare }) => of(score)?.toFixed(isShare ? 2 : 0) ?? '-'),
      score.notes.map(shown).map(numberOf).join(','),
    ];
  });
  const means = meansOf(items);
  const heading = ['Guess', 'Kind', 'Equivalent', ...COLUMNS.map(({ heading }) => heading), 'Notes'];
  const lines = aligned([heading, ...rows, ...means]);
  if (means.length > 0) lines.splice(-means.length, 0, '');
  const isPartial = means.some((row) => row.some((cell) => cell.endsWith('*')));
  return [
    ...lines,
    '',
    ...LEGEND,
    ...(isPartial ? ['* The mean of the rows that have a value.'] : []),
    ...[...notes].map(([note, number]) => `${number}. ${printable(note)}`),
    '',
    summary(items),
  ];
}

/** Most outputs of a search may be illegal, each in its own way. Past a few, those reasons share one note. */
function abridger(items: readonly Score[]): (note: string) => string {
  const openingOf = (note: string): string | undefined => /^No verdict, as [^:]*(?=:)/.exec(note)?.[0];
  const reasons = new Set(items.flatMap(({ notes }) => notes.filter(openingOf)));
  if (reasons.size <= MOST_REASONS) return (note) => note;
  return (note) => (reasons.has(note) ? `${openingOf(note)}. --csv and --json say why.` : note);
}

/** Each kind is compared with another form of the truth, so no mean mixes kinds. */
function meansOf(items: readonly Score[]): string[][] {
  const scored = items.filter(({ shd }) => shd !== null);
  const kinds = [...new Set(scored.map(({ kind }) => kind!))];
  if (kinds.length === scored.length) return [];
  return kinds.map((kind) => {
    const rows = scored.filter((score) => score.kind === kind);
    const means = COLUMNS.map(({ of, isShare }) => {
      const values = rows.flatMap((score) => of(score) ?? []);
      if (values.length === 0) return '-';
      const mean = values.reduce((sum, value) => sum + value) / values.length;
      return mean.toFixed(isShare ? 2 : 1) + (values.length < rows.length ? '*' : '');
    });
    const equivalent = rows.filter((score) => score.equivalent === 'true').length;
    return [`Mean of ${rows.length}`, kind, `${equivalent} true`, ...means, ''];
  });
}

function aligned(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0].map((_, i) => rows.reduce((most, row) => Math.max(most, row[i].length), 0));
  const isNumeric = (i: number): boolean => i >= 3 && i < 3 + COLUMNS.length;
  return rows.map((row) =>
    row
      .map((cell, i) => (isNumeric(i) ? cell.padStart(widths[i]) : cell.padEnd(widths[i])))
      .join('  ')
      .trimEnd(),
  );
}

function summary(items: readonly Score[]): string {
  const words = { true: 'equivalent', false: 'not equivalent', undecided: 'undecided', error: 'illegal' };
  const outcomes = items.map(({ error, equivalent }) => (error ? 'not compared' : words[equivalent]));
  const counts = [...Object.values(words), 'not compared'].flatMap((word) => {
    const count = outcomes.filter((each) => each === word).length;
    return count > 0 ? `${count} ${word}` : [];
  });
  return `${plural(items.length, 'row')}: ${counts.join(', ')}.`;
}
