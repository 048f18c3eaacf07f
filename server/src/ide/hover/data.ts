import { bind } from '../../analysis/data/binding';
import { datasetOf, nameOfRegime, type ReadSource, readSources, wishesOf } from '../../analysis/data/dataset';
import { findColumn } from '../../analysis/data/tables';
import { guarded, Job } from '../../base/job';
import { memo } from '../../base/memo';
import type { Search } from '../../base/search';
import { plural, shortened } from '../../base/wording';
import type { DataSource, DeclaredGraph, Model } from '../../model/model';
import { formatName, quote } from '../../syntax/text/names';
import type { Card, Row, Text } from './markup';

const MOST_ITEMS = 20;

const jobsOf = memo<Model, Map<string, Job<Text>>>(() => new Map());

/** A table is read in slices, and the row is kept for the next hover. */
function dataRow(model: Model, label: string, subject: string, search: () => Search<Text>): Row {
  const [jobs, key] = [jobsOf(model), `${label} ${subject}`];
  if (!jobs.has(key)) jobs.set(key, new Job(guarded<Text>(search(), (reason) => [`not known: ${reason}`])));
  return { label, text: jobs.get(key)! };
}

function* annotated<Item>(items: readonly Item[], write: (item: Item) => [string, string]): Search<Text> {
  const { shown, more } = shortened(items, MOST_ITEMS);
  const pieces: Text[] = [];
  for (const item of shown) {
    const [code, note] = write(item);
    pieces.push([', ', { code }, ` (${note})`]);
    yield;
  }
  return [...pieces.flat().slice(1), ...(more ? [`, ${more}`] : [])];
}

export function sourceCard(model: Model, source: DataSource): Card {
  const read = function* (): Search<ReadSource | undefined> {
    return (yield* readSources(model).wait()).find((each) => each.source === source);
  };
  const row = (label: string, search: () => Search<Text>): Row =>
    dataRow(model, label, String(source.span.start), search);
  return {
    title: source.name,
    subtitle: 'data',
    rows: [
      row('Rows', function* () {
        const found = yield* read();
        if (source.file.content?.kind === 'results')
          return ['none are in this page, only the results of the tests'];
        if (!found) return [source.file.content ? 'the file cannot be read' : 'the file is still being read'];
        if (found.table) return [found.table.rows.toLocaleString('en')];
        return found.rows.kind === 'marked' ? [] : [`not known: ${found.rows.message}`];
      }),
      row('Columns', function* () {
        const table = (yield* read())?.table;
        if (!table) return [];
        const asked = new Map(
          model.graphs
            .flatMap(wishesOf)
            .flatMap(({ header, type }) => (type ? [[findColumn(table, header), type]] : [])),
        );
        return yield* annotated([...table.names.keys()], (index) => {
          const column = table.column(index, asked.get(index));
          return [formatName(table.names[index]), 'message' in column ? 'has a fault' : column.type];
        });
      }),
      row('Regimes', function* () {
        const rows = (yield* read())?.rows;
        if (rows?.kind !== 'marked') return [];
        const sizes = new Map<string, number>();
        for (const { experiments, part } of rows.parts) {
          const name = nameOfRegime(experiments);
          sizes.set(name, (sizes.get(name) ?? 0) + part.rows.length);
        }
        return yield* annotated([...sizes], ([name, size]) => [name, plural(size, 'row')]);
      }),
    ],
  };
}

/** Only an observed node, in a file with data, has such a row. */
export function columnRows(model: Model, graph: DeclaredGraph, name: string): Row[] {
  const wish = model.data.sources.length > 0 && wishesOf(graph).find(({ node }) => node === name);
  if (!wish) return [];
  return [
    dataRow(model, 'Column', `${graph.name}\n${name}`, function* () {
      const data = yield* datasetOf(model);
      if (data.kind === 'none') return [`not known: ${data.reason}`];
      if (data.replay) return ['not known, as this page holds no data'];
      const { variables, missing } = yield* bind(data.tables, wishesOf(graph));
      if (missing.includes(wish)) return ['none, so it is tested as latent'];
      const table = data.tables.all.find((each) => findColumn(each, wish.header) >= 0)!;
      const code = quote(table.names[findColumn(table, wish.header)]);
      return [{ code }, `, ${variables.get(name)?.type ?? 'which has a fault'}`];
    }),
  ];
}
