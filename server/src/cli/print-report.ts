import { listed, plural } from '../base/wording';
import type { ClaimResult, Comparison, GraphFit, Report, Witness } from '../index';
import { formatName } from '../syntax/text/names';
import { printDiagnostics } from './print-diagnostics';
import { type Colors, printable } from './terminal';

const MAX_CLASSES = 12;
const MAX_WITNESSES = 3;
const MAX_CLAIM_LENGTH = 160;

/** The paragraphs about one file: its diagnostics, its claims, how its graphs compare, and how they fit its data. */
export function printReport(path: string, text: string, report: Report, colors: Colors): string[] {
  const { diagnostics, claims, comparisons, comparisonsComplete, fits = [] } = report;
  const section = (title: string, rows: readonly string[]): string[] =>
    rows.length === 0 ? [] : [`${colors.bold(`${title} in ${printable(path)}`)}\n${rows.join('\n')}`];
  const margin = String(claims.at(-1)?.line).length;
  const compared = comparisons.flatMap((comparison) => comparisonRows(comparison, colors));
  if (!comparisonsComplete)
    compared.push("  Some pairs' default targets are left out: ask with `check G ~ H`.");
  return printDiagnostics(path, text, diagnostics, colors).concat(
    section(
      'Claims',
      claims.flatMap((claim) => claimRows(claim, margin, colors)),
    ),
    section('Comparisons', compared),
    section(
      'Data',
      fits
        .toSorted((a, b) => (a.rank ?? fits.length) - (b.rank ?? fits.length))
        .flatMap((fit) => fitRows(fit, colors)),
    ),
  );
}

function fitRows(fit: GraphFit, { dim, green, red, yellow }: Colors): string[] {
  const { graph, verdict, explanation, tests, refuted, rank, notes } = fit;
  const paint = { true: green, false: red, undecided: yellow }[verdict];
  const details = refuted > 0 ? [`${refuted} of ${plural(tests, 'test')} refuted.`, ...notes] : notes;
  return [
    `  ${rank === undefined ? '' : `${rank}. `}${nameOf(graph)}  ${paint(printable(explanation))}`,
    ...details.map((row) => `    ${dim(printable(row))}`),
  ];
}

function sideRows({ data }: Witness): string[] {
  if (!data) return [];
  const side =
    data.sidesWith === undefined ? 'the data take no side' : `the data side with ${nameOf(data.sidesWith)}`;
  return [`  ${side}: ${printable(data.explanation)}`];
}

const passes = ({ keyword, verdict }: ClaimResult): boolean => keyword === 'assert' && verdict === 'true';

function claimRows(claim: ClaimResult, margin: number, { dim, green, red, cyan }: Colors): string[] {
  const { line, keyword, verdict, text, explanation, assumptions, why, notes = [] } = claim;
  const paint = passes(claim) ? green : keyword === 'assert' || verdict === 'error' ? red : cyan;
  const label = verdict.padEnd('undecided'.length);
  return [
    `  ${dim(String(line).padStart(margin))}  ${paint(label)}  ${oneLine(text)}`,
    ...[explanation + assuming(assumptions), ...(why === undefined ? [] : [why]), ...notes].map(
      (row) => ' '.repeat(margin + label.length + 6) + dim(printable(row)),
    ),
  ];
}

function comparisonRows(comparison: Comparison, colors: Colors): string[] {
  const { dim } = colors;
  const { setting, description, assumptions, undecided, witnesses, witnessesComplete } = comparison;
  const { marks = [], overlaps = [], disputes = [] } = comparison;
  const regime = printable(setting === undefined ? description : `${description} (${formatName(setting)})`);
  const details = [
    ...witnesses
      .slice(0, MAX_WITNESSES)
      .flatMap((witness) => [describeWitness(witness), `  ${printable(witness.why)}`, ...sideRows(witness)]),
    ...marks.slice(0, MAX_WITNESSES).map(({ why }) => printable(why)),
    ...(Math.max(witnesses.length, marks.length) > MAX_WITNESSES || !witnessesComplete
      ? ['… `check G ~ H` gives the reason for any other pair']
      : []),
    ...disputes
      .slice(0, MAX_WITNESSES)
      .map(
        ({ graphs, why }) =>
          `${graphs.map(nameOf).join(' and ')} disagree about the effect: ${printable(why)}`,
      ),
    ...(disputes.length > MAX_WITNESSES
      ? [`… as do ${plural(disputes.length - MAX_WITNESSES, 'more pair')}`]
      : []),
    ...overlaps.map(({ graph, fits, undecided }) => {
      const doubt = undecided.length > 0 ? `; undecided for ${listed(undecided.map(nameOf))}` : '';
      return `by its marks, ${nameOf(graph)} fits ${fits.length > 0 ? `only ${listed(fits.map(nameOf))}` : 'none for certain'}${doubt}`;
    }),
    ...undecided.map(
      ({ graphs, reason }) => `undecided for ${graphs.map(nameOf).join(' and ')}: ${printable(reason)}`,
    ),
  ];
  const heading = `  ${outcomeOf(comparison, colors)} ${regime}${dim(assuming(assumptions))}`;
  return [heading, ...details.map((row) => `    ${dim(row)}`)];
}

function outcomeOf({ classes, undecided }: Comparison, { green, yellow }: Colors): string {
  const names = classes.map((members) => listed(members.map(nameOf)));
  if (classes.flat().length === 1) return `${names[0]} is compared`;
  if (classes.length === 1) return `${names[0]} are ${green('equivalent')}`;
  if (classes.flat().length === 2) {
    return `${names.join(', ')} are ${yellow(undecided.length > 0 ? 'undecided' : 'not equivalent')}`;
  }
  const count = `${undecided.length > 0 ? 'at most ' : ''}${classes.length} classes`;
  return `${listed(
    names.map((members) => `{${members}}`),
    MAX_CLASSES,
  )} form ${yellow(count)}`;
}

const nameOf = (name: string): string => printable(formatName(name));

export const describeWitness = ({ claim, holdsIn, failsIn }: Witness): string =>
  `${oneLine(claim)} holds in ${nameOf(holdsIn)}, not in ${nameOf(failsIn)}`;

export const assuming = (assumptions?: readonly string[]): string =>
  assumptions ? `, assuming ${assumptions.join(' and ')}` : '';

function oneLine(text: string): string {
  const start = text.slice(0, MAX_CLAIM_LENGTH).replace(/\s*[\r\n\t]\s*/g, ' ');
  return printable(start) + (text.length > MAX_CLAIM_LENGTH ? '…' : '');
}

/** Counts what the last line reports, so that no file's report has to be kept. */
export class Summary {
  private readonly counts = { files: 0, unreadable: 0, assertions: 0, passed: 0, errors: 0, warnings: 0 };

  add({ diagnostics, claims }: Report): void {
    const { counts } = this;
    counts.files++;
    counts.assertions += claims.filter(({ keyword }) => keyword === 'assert').length;
    counts.passed += claims.filter(passes).length;
    counts.errors += diagnostics.filter(({ severity }) => severity === 'error').length;
    counts.warnings += diagnostics.filter(({ severity }) => severity === 'warning').length;
  }

  addUnreadable(): void {
    this.counts.unreadable++;
  }

  print({ bold, green, red }: Colors): string {
    const { files, unreadable, assertions, passed, errors, warnings } = this.counts;
    const parts = [
      ...(assertions > 0
        ? [`${passed === assertions ? '' : `${passed} of `}${plural(assertions, 'assertion')} passed`]
        : []),
      errors > 0 ? plural(errors, 'error') : 'no errors',
      ...(warnings > 0 ? [plural(warnings, 'warning')] : []),
    ];
    const unread = unreadable > 0 ? ` Could not read ${plural(unreadable, 'path')}.` : '';
    const line =
      files > 0 ? `Checked ${plural(files, 'file')}: ${parts.join(', ')}.${unread}` : unread.trim();
    return bold((errors + unreadable > 0 ? red : green)(line));
  }
}
