import { Analysis } from '../analysis/analysis';
import { quote } from '../syntax/text/names';
import { ask } from './ask';
import { design, tellApart } from './design';
import { exportView } from './export';
import { latex, list } from './list';
import { reportOn } from './report';
import { checkText, withoutBom } from './text';
import type { Document } from './types';
import { view } from './view';

/** Reads the text of a `.cgraph` file. Any text loads: `check` lists its errors. */
export function load(text: string): Document {
  checkText('load', text);
  const analysis = new Analysis(withoutBom(text));
  const { model } = analysis;
  return {
    graphs: model.graphs.map(({ name }) => name),
    check: () => reportOn(analysis),
    ask: (claim) => ask(analysis, claim),
    compare: (left, right, { under } = {}) =>
      ask(analysis, `${quote(left)} ~ ${quote(right)}${under === undefined ? '' : ` under ${under}`}`),
    view: (options = {}) => view(model, options),
    export: (options = {}) => exportView(model, options),
    list: (name, options = {}) => list(model, name, options),
    latex: (options = {}) => latex(model, options),
    tellApart: (left, right, { under } = {}) => tellApart(analysis, left, right, under),
    design: ({ under } = {}) => design(analysis, under),
  };
}
