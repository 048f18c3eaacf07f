import { folded } from '../analysis/data/tables';
import Papa from 'papaparse';
import { MAX_SEED, simulated } from '../analysis/data/simulate';
import { omegaNodes } from '../model/experiments/families';
import type { Family, Model } from '../model/model';
import { show } from '../model/report';
import { formatName, formatTarget, quote } from '../syntax/text/names';
import { CgraphError } from './error';
import { familyOf, soundGraph } from './request';
import type { SimulateOptions, Simulation } from './types';

const CHUNK_LENGTH = 1 << 16;
/** Below the longest string that JavaScript can hold. */
const MOST_CHARACTERS = 500_000_000;

/** A spreadsheet must find no formula, and a reader no other separator or comment. */
const csvLine = (cells: readonly string[]): string =>
  Papa.unparse([cells], { escapeFormulae: true, quotes: (cell: string) => /[\s;|#]/.test(cell) });

function unused(wanted: string, taken: readonly string[]): string {
  const names = new Set(taken.map(folded));
  while (names.has(folded(wanted))) wanted += '_';
  return wanted;
}

/**
 * Each value of the `by` column, with the place of its experiment. Data cannot tell apart unnamed experiments with one
 * target, so one stands for all: a perfect one if there is any, as it also has what a soft one predicts.
 */
function regimesOf(family: Family): Map<string, number> {
  const regimes = new Map<string, number>();
  omegaNodes(family).forEach(({ alias, target, perfect }, place) => {
    const label = alias ?? (target.length === 1 ? target[0] : formatTarget(target.toSorted()));
    if (perfect || !regimes.has(label)) regimes.set(label, place);
  });
  return regimes;
}

export function simulate(model: Model, options: SimulateOptions): Simulation {
  const { rows, graph: name, seed = 1 } = options ?? {};
  if (!Number.isSafeInteger(rows) || rows < 1)
    throw new CgraphError('argument', 'The number of rows is a whole number, 1 or more.');
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED)
    throw new CgraphError('argument', `The seed is a whole number from 0 to ${MAX_SEED}.`);
  const graph = soundGraph(model, name);
  const refusal = (reason: string): CgraphError =>
    new CgraphError('unavailable', `Cannot simulate ${show(graph.name)}: ${reason}.`);
  const family = familyOf(model, [graph], undefined);
  const source = simulated(graph, family, seed);
  if (source.kind === 'none') throw refusal(source.reason);
  const { columns, rows: draw } = source;
  const seen = new Set<string>();
  const twice = columns.find((column) => seen.size === seen.add(column).size);
  if (twice !== undefined) throw refusal(`two nodes have the column ${show(twice)}`);

  // The table is laid out as the file's own `data … by` expects, if it has one.
  const [own] = model.data.sources.flatMap((each) => (each.rows.kind === 'by' ? [each.rows] : []));
  const regimes = regimesOf(family);
  const labels = [...regimes.keys()];
  const by =
    own || labels.length > 0 ? unused(own?.column.name ?? 'condition', [...columns, ...labels]) : undefined;
  const nodes = omegaNodes(family).flatMap(({ target }) => target);
  const control = own?.control ?? unused('control', [...labels, ...nodes]);

  function* chunks(): Generator<string, void, void> {
    let text = `${csvLine(by === undefined ? columns : [...columns, by])}\n`;
    for (const [label, place] of [[control, undefined] as const, ...regimes]) {
      const end = by === undefined ? '\n' : `,${csvLine([label])}\n`;
      for (const cells of draw(rows, place)) {
        text += cells.join() + end;
        if (text.length < CHUNK_LENGTH) continue;
        yield text;
        text = '';
      }
    }
    yield text;
  }

  return {
    chunks,
    csv() {
      const labelLength = [control, ...labels].reduce((sum, label) => sum + label.length + 4, 0);
      if (rows * ((labels.length + 1) * columns.length * 8 + labelLength) > MOST_CHARACTERS)
        throw refusal('the table would pass 500 MB, so stream it, with `chunks` or to standard output');
      return Array.from(chunks()).join('');
    },
    statement: (fileName) =>
      `data ${quote(fileName)}${by === undefined ? '' : ` by ${formatName(by)} [control = ${quote(control)}]`}`,
  };
}
