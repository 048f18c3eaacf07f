/** `graph G from "file"`: finds the graph in the other file, which is a model of its own. copy.ts copies it. */
import { memo, recentMemo } from '../../base/memo';
import { listed } from '../../base/wording';
import { MATRIX_CONVENTIONS, SOURCE_NAMES, type SourceName } from '../../formats/import/sources';
import { convertNow } from '../../formats/on-demand';
import { fileKey, type TextFile } from '../../protocol/files';
import type { Diagnostic, Span } from '../../syntax/diagnostic';
import { excerpt } from '../../syntax/fixes';
import { LIMITS } from '../../syntax/limits/limits';
import { lineOf } from '../../syntax/text/lines';
import { type FromClause, spanOf } from '../../syntax/tree';
import { originOf } from './origin-of';
import { slipIn } from '../graphs/slip';
import type { GraphSource } from '../graphs/sources';
import type { DeclaredGraph, GraphKind, Model, Origin } from '../model';
import { type Report, show, showAll } from '../report';
import { type FileReader, type Files, NO_FILES } from './files';

/** `chain` holds the paths of the files that led to this text, its own last. */
export type Build = (text: string, previous: Model | undefined, files: Files, chain?: string[]) => Model;

interface Fault {
  readonly code: string;
  readonly message: string;
  readonly hint?: string;
}

interface Read {
  readonly model: Model;
  readonly format?: SourceName;
  readonly warnings: readonly string[];
}

const isClaim = (item: Model['tree']['items'][number]): boolean =>
  item.kind === 'claim' ||
  (item.kind === 'invalid' && (item.subject === 'assert' || item.subject === 'check'));

/** An error in a claim changes no graph. */
function firstError({ diagnostics, tree }: Model): Diagnostic | undefined {
  const claims = tree.items.filter(isClaim);
  return diagnostics.find(
    ({ severity, span }) =>
      severity === 'error' && !claims.some(({ start, end }) => start <= span.start && span.start <= end),
  );
}

const imported = recentMemo<Read | Fault>();
/** By path, on which the files that a text names depend. */
const latestModels = memo<TextFile, Map<string, { model: Model; chain: string }>>(() => new Map());

export class OriginReader {
  constructor(
    private readonly reader: FileReader,
    private readonly report: Report,
    private readonly build: Build,
  ) {}

  /** Undefined after an error, and while a file is being read. */
  read(source: GraphSource, from: FromClause): Origin | undefined {
    const { reader, report } = this;
    // Only the first error of another file is shown, and files that all name each other have very many.
    if (reader.chain.length > 0 && report.errors > 0) return undefined;
    const [span, errors] = [spanOf(from.path), report.errors];
    const given = formatIn(from, report);
    const { path, content } = reader.read(from.path.text, span, LIMITS.characters);
    if (content?.kind !== 'text' || report.errors > errors) return undefined;
    const file = `"${excerpt(from.path.text)}"`;
    const fail = ({ code, message, hint }: Fault): undefined =>
      void report.error(code, span, code === 'circular-from' ? message : `cannot read ${file}: ${message}`, {
        hint,
      });

    const read =
      given === undefined && /\.cgraph$/i.test(path)
        ? this.readCgraph(path, content, span)
        : imported(content, [path, source.kind, given], () => this.import(content, path, source.kind, given));
    if (!read || 'code' in read) return read && fail(read);
    const graph = chosen(read.model, source);
    if ('code' in graph) return fail(graph);
    const warnings = originOf(graph)?.warnings ?? read.warnings;
    for (const warning of warnings)
      report.warning('import-warning', span, `in ${file}, ${warning}`, {
        hint: 'The graph is read all the same, so check that it is the one that you mean.',
      });
    return { name: from.path.text, path, span, model: read.model, graph, format: read.format, warnings };
  }

  private readCgraph(path: string, content: TextFile, span: Span): Read | Fault | undefined {
    const { files } = this.reader;
    const chain = [...this.reader.chain, path];
    if (this.reader.chain.includes(path)) {
      const circle = chain.slice(chain.indexOf(path)).map((each) => `"${excerpt(each)}"`);
      const message = `the files form a circle: ${circle.join(' reads ')}`;
      return {
        code: 'circular-from',
        message,
        hint: 'Write one of the graphs out, or move it to a file of its own.',
      };
    }
    if (chain.length > LIMITS.chainedFiles) {
      const message = `past the limit of ${LIMITS.chainedFiles} files that each read the next`;
      return { code: 'limit', message, hint: 'Name the last of them directly.' };
    }
    const latest = latestModels(content).get(path);
    const isCurrent =
      latest?.model.wantedFiles.every(
        (each) => latest.model.files.get(fileKey(each)) === files.get(fileKey(each)),
      ) &&
      (latest.chain === chain.join('\n') || !firstError(latest.model));
    const model = isCurrent
      ? latest!.model
      : withOwnFiles(this.build(content.text, latest?.model, files, chain));
    if (!isCurrent) latestModels(content).set(path, { model, chain: chain.join('\n') });
    this.reader.wantAlso(model.wantedFiles, span);

    const error = firstError(model);
    if (error?.code === 'circular-from') return error;
    if (error) {
      const message = `it has an error on line ${lineOf(model.text, error.span.start)}: ${error.message}`;
      return { code: 'unreadable-graph', message, hint: 'Mend that file, and save it.' };
    }
    return model.wantedFiles.every((each) => files.has(fileKey(each))) ? { model, warnings: [] } : undefined;
  }

  private import({ text }: TextFile, fileName: string, kind: GraphKind, from?: SourceName): Read | Fault {
    const fault = (message: string, hint: string): Fault => ({ code: 'unreadable-graph', message, hint });
    const result = convertNow(text, { from, fileName, kind });
    const mend = 'Mend the file, or name another format, as in [format = "csv"].';
    if (result.kind === 'refused') return fault(result.reason.replace(/\.$/, ''), mend);
    if (result.kind === 'unknown-format')
      return fault('its format is not recognised', `Add [format = "…"], with ${either(SOURCE_NAMES)}.`);
    if (result.kind === 'unknown-convention') {
      const choices = Object.entries(MATRIX_CONVENTIONS).map(([name, { summary }]) => `${name} (${summary})`);
      return fault(
        'it looks like a matrix, and tools disagree on which way one points',
        `Add [format = "…"], with ${either(choices)}.`,
      );
    }
    const model = this.build(result.text, undefined, NO_FILES);
    const error = firstError(model);
    if (error) {
      const asPag = kind === 'pag' ? undefined : this.import({ kind: 'text', text }, fileName, 'pag', from);
      const hasCircles = asPag && 'model' in asPag && asPag.model.graphs.some(hasCircle);
      return hasCircles ? circlesIn(kind) : fault(error.message, mend);
    }
    const warnings = result.warnings.map(({ line, message }) =>
      line ? `line ${line}: ${message}` : message,
    );
    return { model, format: result.from, warnings };
  }
}

/** A model that is kept must not keep the old tables of a snapshot alive. */
function withOwnFiles(model: Model): Model {
  const keys = new Set(model.wantedFiles.map(fileKey));
  return { ...model, files: new Map([...model.files].filter(([key]) => keys.has(key))) };
}

const either = (choices: readonly string[]): string => `one of ${listed(choices, choices.length)}`;

const hasCircle = memo(
  ({ kind, edges }: DeclaredGraph): boolean => kind === 'pag' && edges.some((edge) => edge.kind[0] === 'o'),
);

const circlesIn = (kind: GraphKind): Fault => ({
  code: 'unreadable-graph',
  message: 'it has edges with a circle, which only a pag can hold',
  hint: `Change ${kind} to pag.`,
});

function chosen({ graphs }: Model, { name, kind }: GraphSource): DeclaredGraph | Fault {
  const code = 'unreadable-graph';
  const graph = graphs.length === 1 ? graphs[0] : graphs.find((each) => each.name === name);
  if (graphs.length === 0)
    return { code, message: 'it holds no graph', hint: 'Write one there, and save it.' };
  if (!graph) {
    const names = showAll(graphs.map((each) => each.name));
    const message = `it holds the graphs ${names}, and none is called ${show(name)}`;
    return { code, message, hint: 'Give this graph the name of the one that you mean.' };
  }
  const slip = slipIn(graph);
  if (slip) return { code, message: slip, hint: 'Mend that file, and save it.' };
  return kind !== 'pag' && hasCircle(graph) ? circlesIn(kind) : graph;
}

function formatIn({ options }: FromClause, report: Report): SourceName | undefined {
  let format: SourceName | undefined;
  for (const { key, value } of options?.items ?? []) {
    const hint = `The option is format, with ${either(SOURCE_NAMES)}.`;
    if (key.text.toLowerCase() !== 'format')
      report.unknown('from-option', key, `from has no option ${show(key.text)}`, ['format'], hint);
    else if (!value || format)
      report.error('from-option', key, `format ${value ? 'is given twice' : 'needs a value'}`, { hint });
    else if (!(format = SOURCE_NAMES.find((name) => name === value.text.toLowerCase())))
      report.unknown('from-option', value, `there is no format ${show(value.text)}`, SOURCE_NAMES, hint);
  }
  return format;
}
