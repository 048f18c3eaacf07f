import type { Diagnostic, Label } from '../index';
import { excerptOf } from './excerpt';
import { type Colors, printable } from './terminal';

const SEVERITY_COLORS = { error: 'red', warning: 'yellow', information: 'cyan' } as const;
const MAX_RELATED = 8;

interface Mark extends Label {
  readonly symbol: string;
  readonly paint: (text: string) => string;
}

/** One paragraph for each: the message, the place, the source underlined, and the hint. */
export function printDiagnostics(
  path: string,
  text: string,
  diagnostics: readonly Diagnostic[],
  colors: Colors,
): string[] {
  const lastLine = diagnostics
    .flatMap((diagnostic) => [diagnostic, ...(diagnostic.related ?? [])])
    .reduce((last, { line }) => Math.max(last, line), 0);
  const lines = text.split(/\r\n?|\n/, lastLine);
  return diagnostics.map((diagnostic) => printDiagnostic(path, lines, diagnostic, colors));
}

function printDiagnostic(
  path: string,
  lines: readonly string[],
  diagnostic: Diagnostic,
  colors: Colors,
): string {
  const { severity, code, message, line, column, hint, related = [] } = diagnostic;
  const { bold, blue } = colors;
  const paint = (text: string): string => bold(colors[SEVERITY_COLORS[severity]](text));
  const marks: Mark[] = [
    { ...diagnostic, message: '', symbol: '^', paint },
    ...related.slice(0, MAX_RELATED).map((label) => ({ ...label, symbol: '-', paint: blue })),
  ].sort((a, b) => a.line - b.line || a.column - b.column);
  const margin = ' '.repeat(String(marks[marks.length - 1].line).length);
  const note = (title: string, text: string): string =>
    `${margin} ${blue('=')} ${bold(title)}: ${printable(text)}`;
  return [
    `${paint(`${severity}[${code}]`)}${bold(`: ${printable(message)}`)}`,
    `${margin}${blue('-->')} ${printable(path)}:${line}:${column}`,
    `${margin} ${blue('|')}`,
    ...markedSource(lines, marks, margin, colors),
    ...(related.length > MAX_RELATED
      ? [note('note', `${related.length - MAX_RELATED} more places are not shown.`)]
      : []),
    ...(hint === undefined ? [] : [note('hint', hint)]),
  ].join('\n');
}

/** A mark that spans lines is underlined to the end of its first. */
function markedSource(
  lines: readonly string[],
  marks: readonly Mark[],
  margin: string,
  { blue }: Colors,
): string[] {
  const rows: string[] = [];
  let shown: { line: number; text: string } | undefined;
  for (const { line, column, endLine, endColumn, message, symbol, paint } of marks) {
    // A fence that a manuscript never closes ends past its last line.
    const source = lines.at(line - 1) ?? '';
    const end = endLine === line ? endColumn - 1 : source.length;
    const { text, indent, width } = excerptOf(source, column - 1, end);
    if (shown && line > shown.line + 1) rows.push(blue(`${margin} :`));
    if (shown?.line !== line || shown.text !== text) {
      rows.push(`${blue(`${String(line).padStart(margin.length)} |`)} ${text}`.trimEnd());
    }
    shown = { line, text };
    const underline = `${symbol.repeat(width)} ${printable(message)}`.trimEnd();
    rows.push(`${margin} ${blue('|')} ${' '.repeat(indent)}${paint(underline)}`);
  }
  return rows;
}
