// What is wrong with a file's data, or with how they meet its graphs. It needs the tables, but runs no test.
import type { Search } from '../../base/search';
import { listed, plural } from '../../base/wording';
import { addTopLevel, setNodeAttribute } from '../../model/edits/edits';
import { canTarget, takesExperiments } from '../../model/experiments/experiments';
import type { DataSource, DeclaredGraph, Model } from '../../model/model';
import { show, showAll } from '../../model/report';
import type { Table, TableError } from '../../statistics/table/table';
import type { Diagnostic, Fix } from '../../syntax/diagnostic';
import { excerpt, insert, preferred, replace } from '../../syntax/fixes';
import { formatName, formatTarget, quote } from '../../syntax/text/names';
import { Speller } from '../../syntax/text/suggest';
import type { DataStatement, Word } from '../../syntax/tree';
import { wishesIn } from '../claims/data';
import { bind, describeWish, gapsIn } from '../data/binding';
import {
  datasetOf,
  describeTableFault,
  fileName,
  type ReadSource,
  readSources,
  repeatedSource,
  type Wish,
  wishesOf,
} from '../data/dataset';
import { type Marked, meaningsOf } from '../data/regimes';
import { type ColumnFault, findColumn, finderOf, folded, type Tables, tablesOf } from '../data/tables';

const MOST_FIXES = 5;
const MOST_DECLARED = 100;
const MOST_SPARE_COLUMNS = 100;
const USUAL_CONTROL =
  /^(control|ctrl|none|obs|observational|baseline|untreated|vehicle|wt|wild.?type|dmso|0)$/;

const cell = (value: string): string => quote(excerpt(value));

export function* dataDiagnostics(model: Model): Search<Diagnostic[]> {
  const sources = yield* readSources(model).wait();
  const found = sources.flatMap((each) => ofSource(model, each));
  for (const each of sources) found.push(...(yield* ofPooling(model, each)));
  const repeated = repeatedSource(sources);
  if (repeated) {
    const hint = 'Its rows would count twice. One statement takes all its experiments, with ‘by’.';
    found.push(error(repeated, `${fileName(repeated)} is named twice`, { hint }));
  }
  const all = sources.flatMap(({ table }) => table ?? []);
  // A column may be in a file that has not been read.
  if (all.length === 0 || all.length < model.data.sources.length || model.data.broken) return found;
  const tables = tablesOf(all);
  const faults = new Set<ColumnFault>();
  found.push(...(yield* ofNodes(model, tables, faults)), ...(yield* ofClaims(model, tables, faults)));
  const located = [...faults].map((fault) =>
    ofFault(sources.find(({ table }) => table === fault.table)!.source, fault),
  );
  return found.concat([...new Map(located.map((each) => [each.message, each])).values()]);
}

type Detail = Pick<Diagnostic, 'hint' | 'fixes' | 'related'>;

const error = ({ span }: DataSource, message: string, detail: Detail): Diagnostic => ({
  ...{ code: 'bad-data', severity: 'error', span, message },
  ...detail,
});

const regimeWarning = ({ span }: DataSource, message: string, detail: Detail): Diagnostic => ({
  ...{ code: 'unknown-regime', severity: 'warning', span, message },
  ...detail,
});

const ofFault = (source: DataSource, fault: TableError): Diagnostic =>
  error(source, describeTableFault(source, fault), { hint: fault.hint ?? 'Mend the file, and save it.' });

function ofSource(model: Model, { source, table, rows }: ReadSource): Diagnostic[] {
  if (rows.kind === 'error') return [ofFault(source, rows)];
  if (rows.kind === 'marked') return ofRows(model, source, rows);
  return source.rows.kind === 'by'
    ? [unknownColumn(source.rows.column, [table!], `${fileName(source)} has`)]
    : [];
}

/** A table that is taken as observational, though a column of it names experiments. */
function* ofPooling({ data, graphs }: Model, { source, table }: ReadSource): Search<Diagnostic[]> {
  if (!table || source.rows.kind !== 'observational' || data.experiments.length === 0) return [];
  const meanings = meaningsOf(data.experiments);
  const taken = new Set(graphs.flatMap(wishesOf).map(({ header }) => findColumn(table, header)));
  for (const index of [...table.names.keys()]
    .filter((each) => !taken.has(each))
    .slice(0, MOST_SPARE_COLUMNS)) {
    const column = table.column(index);
    yield;
    if ('message' in column || column.levels.length < 2) continue;
    const value = column.levels.find((level) => !/^\d+$/.test(level) && meanings(level).length > 0);
    if (value === undefined) continue;
    const name = table.names[index];
    const message = `all the rows are taken as observational, though some have ${cell(value)} in ${show(name)}`;
    const fixes = (): Fix[] => [
      preferred(insert(`Add by ${show(name)}`, source.nameSpan.end, ` by ${formatName(name)}`)),
    ];
    return [regimeWarning(source, message, { hint: 'Pooled regimes can refute a true graph.', fixes })];
  }
  return [];
}

function unknownColumn(
  { name, span }: Pick<Diagnostic, 'span'> & { name: string },
  tables: readonly Table[],
  subject: string,
): Diagnostic {
  const meant = new Speller().nearest(
    name,
    tables.flatMap(({ names }) => names),
  );
  return {
    code: 'bad-data',
    severity: 'error',
    span,
    message: `${subject} no column ${show(name)}${meant === undefined ? '' : `; did you mean ${show(meant)}?`}`,
    hint: 'A column is named by its header. One that has spaces or signs needs quotes.',
    fixes: () =>
      meant === undefined ? [] : [preferred(replace(`Change to ${show(meant)}`, span, formatName(meant)))],
  };
}

function ofRows(model: Model, source: DataSource, { unnamed, lacksControl, blank }: Marked): Diagnostic[] {
  const found: Diagnostic[] = [];
  if (blank) {
    const message = `${fileName(source)}, line ${blank.line}: the experiment is missing, which leaves out ${plural(blank.count, 'row')}`;
    found.push(regimeWarning(source, message, { hint: 'A row is tested only with others of its regime.' }));
  }
  if (source.rows.kind !== 'by') return found;
  const column = show(source.rows.column.name);
  const values = unnamed.filter(({ isAmbiguous }) => !isAmbiguous).map(({ value }) => value);
  const usual = lacksControl ? values.filter((value) => USUAL_CONTROL.test(folded(value))) : [];
  const others = values.filter((value) => !usual.includes(value));
  const hasOwnControl = controlOf(model, source) !== undefined;
  const isOnlySource = model.data.sources.length === 1;
  if (lacksControl && (hasOwnControl || isOnlySource || usual.length > 0)) {
    const choices = usual.length > 0 ? usual : values;
    found.push(
      regimeWarning(source, `no row has the control value ${cell(source.rows.control)} in ${column}`, {
        hint: 'Give the value of the observational rows, as in [control = "untreated"]. An invariance needs them.',
        fixes: () =>
          choices.slice(0, MOST_FIXES).map((value) => setControl(model, source, value, usual.length === 1)),
      }),
    );
  }
  if (others.length > 0) {
    const message = `the rows with ${listed(others.slice(0, 8).map(cell), 8, others.length)} in ${column} are left out, as no experiment has ${others.length === 1 ? 'that name' : 'those names'}`;
    found.push(
      regimeWarning(source, message, {
        hint: 'Declare each with its target, as in: intervene <mek> as u0126.',
        fixes: () => (others.length > MOST_DECLARED ? [] : declare(model, others)),
      }),
    );
  }
  for (const { value } of unnamed.filter(({ isAmbiguous }) => isAmbiguous).slice(0, MOST_FIXES)) {
    const message = `the rows with ${cell(value)} in ${column} are left out, as several experiments fit that value`;
    found.push(regimeWarning(source, message, { hint: 'Give the one that is meant this name, with ‘as’.' }));
  }
  return found;
}

function optionsOf({ tree }: Model, { span }: DataSource): DataStatement['options'] {
  return tree.items
    .flatMap((item) => (item.kind === 'data' && item.start === span.start ? (item.options ?? []) : []))
    .at(0);
}

const controlOf = (model: Model, source: DataSource): Word | undefined =>
  optionsOf(model, source)?.items.find(({ key }) => key.text.toLowerCase() === 'control')?.value;

function setControl(model: Model, source: DataSource, value: string, isObvious: boolean): Fix {
  const title = `Take ${cell(value)} as the control`;
  const options = optionsOf(model, source);
  const old = controlOf(model, source);
  const option = `control = ${quote(value)}`;
  const fix = old
    ? replace(title, old, quote(value))
    : options
      ? insert(title, options.start + 1, options.items.length > 0 ? `${option}, ` : option)
      : insert(title, source.span.end, ` [${option}]`);
  return isObvious ? preferred(fix) : fix;
}

/** A value that names no node says nothing of its target, so it gets the one that assumes least: every node. */
function declare(model: Model, values: readonly string[]): Fix[] {
  const graphs = model.graphs.filter(takesExperiments);
  const nodes = (graphs.at(0)?.structure.names ?? []).filter((name) =>
    graphs.every((graph) => canTarget(graph, name)),
  );
  if (nodes.length === 0) return [];
  const targets = values.map((value) => nodes[finderOf(nodes)(value)] as string | undefined);
  const lines = values.map((value, i) =>
    targets[i] === undefined
      ? `intervene ${formatTarget(nodes)} as ${formatName(value)}`
      : `intervene ${formatTarget([targets[i]])}`,
  );
  const how = targets.includes(undefined) ? ', with every node as a target until you narrow it' : '';
  const last = model.tree.items.findLast(({ kind }) => kind === 'intervention');
  return [{ title: `Declare ${showAll(values)}${how}`, edits: addTopLevel(model, lines, last) }];
}

function* ofNodes(model: Model, tables: Tables, faults: Set<ColumnFault>): Search<Diagnostic[]> {
  const missing = new Map<string, { wish: Wish; graph: DeclaredGraph }>();
  const graphs = model.graphs.filter(({ broken }) => !broken);
  const data = yield* datasetOf(model);
  const gaps = new Map<string, Diagnostic>();
  const hint = 'Check that the column has the same header in every file, and that its cells are filled.';
  for (const graph of graphs) {
    const binding = yield* bind(tables, wishesOf(graph));
    for (const { source, message } of data.kind === 'none' ? [] : yield* gapsIn(data, binding))
      gaps.set(message, { code: 'no-column', severity: 'warning', span: source.span, message, hint });
    for (const fault of binding.faults) faults.add(fault);
    for (const wish of binding.missing) if (!missing.has(wish.node)) missing.set(wish.node, { wish, graph });
  }
  if (missing.size === 0) return [...gaps.values()];
  const nearest = (): Fix[] => {
    const all = graphs.flatMap(wishesOf);
    const free = tables.all.flatMap((table) => {
      const taken = new Set(all.map(({ header }) => findColumn(table, header)));
      return table.names.filter((_, index) => !taken.has(index));
    });
    const speller = new Speller();
    return [...missing.values()].slice(0, 20).flatMap(({ wish: { node, header }, graph }) => {
      // A unit often follows the name, as in `Mek (nM)`.
      const meant =
        speller.nearest(header, free) ??
        free.find((name) => folded(name).split(/\s*[([]/)[0] === folded(header));
      if (meant === undefined) return [];
      const edits = setNodeAttribute(model, graph, new Map([[node, meant]]), 'column');
      return { title: `Take the column ${cell(meant)} for ${show(node)}`, edits, partial: true };
    });
  };
  const wishes = [...missing.values()].map(({ wish }) => wish);
  const names = wishes.every(({ node, header }) => node === header)
    ? showAll([...missing.keys()])
    : listed(wishes.map(describeWish));
  const [it, is] = missing.size === 1 ? ['it', 'is'] : ['they', 'are'];
  const message = `the data have no column for ${names}, so ${it} ${is} treated as latent`;
  return [
    {
      code: 'no-column',
      severity: 'warning',
      span: model.data.sources[0].span,
      message,
      hint: 'Name its column, as in x [column = "X (nM)"], or declare the node latent.',
      fixes: () => nearest().slice(0, MOST_FIXES),
    },
    ...gaps.values(),
  ];
}

function* ofClaims({ claims }: Model, tables: Tables, faults: Set<ColumnFault>): Search<Diagnostic[]> {
  const found: Diagnostic[] = [];
  for (const { question } of claims) {
    if (question.kind !== 'data-separated') continue;
    const wishes = wishesIn(question);
    const binding = yield* bind(tables, wishes);
    for (const fault of binding.faults) faults.add(fault);
    for (const { header, span } of wishes.filter((wish) => binding.missing.includes(wish)))
      found.push(unknownColumn({ name: header, span }, tables.all, 'the data have'));
  }
  return found;
}
