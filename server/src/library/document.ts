// The library. `load` gives a document, whose methods turn an `Analysis` into plain data: claims in ask.ts and
// report.ts, and the table of queries through request.ts. types.ts is the public face.
import type { Analysis } from '../analysis/analysis';
import { quote } from '../syntax/text/names';
import { ask } from './ask';
import { design, tellApart } from './design';
import { exportView } from './export/export';
import { exportReport } from './export/report';
import { analyseWithFiles, givenFiles, type LoadOptions } from './files';
import { latex, list } from './request';
import { reportOn } from './report';
import { simulate } from './simulate';
import { checkText, withoutBom } from './text';
import type { AnyExportOptions, DesignOptions, Document } from './types';
import { view } from './view';

/** Reads the text of a `.cgraph` file. Any text loads: `check` lists its errors. */
export function load(text: string, options?: LoadOptions): Document {
  checkText('load', text);
  return documentOf(analyseWithFiles(withoutBom(text), givenFiles(options?.files)));
}

/** The command starts here, as it reads a document's files from disk. */
export function documentOf(analysis: Analysis): Document {
  return {
    graphs: analysis.model.graphs.map(({ name }) => name),
    check: () => reportOn(analysis),
    ask: (claim) => ask(analysis, claim),
    compare: (left, right, { under } = {}) =>
      ask(analysis, `${quote(left)} ~ ${quote(right)}${under === undefined ? '' : ` under ${under}`}`),
    view: (options = {}) => view(analysis, options),
    export: ((options: AnyExportOptions = {}) => exportView(analysis, options)) as Document['export'],
    list: (name, options = {}) => list(analysis, name, options),
    latex: (options = {}, name) => latex(analysis, options, name),
    tellApart: (left, right, { under } = {}) => tellApart(analysis, left, right, under),
    design: ((options?: DesignOptions) => design(analysis, options)) as Document['design'],
    report: (options = {}) => exportReport(analysis, options),
    simulate: (options) => simulate(analysis.model, options),
  };
}
