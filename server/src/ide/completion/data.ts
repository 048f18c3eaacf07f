// What may stand in a `data` or `from` statement, in a claim about data, and as the value of `column` or `type`.
import { type ReadSource, wishesOf } from '../../analysis/data/dataset';
import { findColumn, tableOf } from '../../analysis/data/tables';
import { SOURCE_NAMES } from '../../formats/import/sources';
import { COLUMN_TYPES } from '../../model/data/data';
import { DATA_OPTIONS, TESTS } from '../../model/data/options';
import { labelOf } from '../../model/experiments/experiments';
import { resolvePath } from '../../model/files/paths';
import type { Model } from '../../model/model';
import { type FileContent, fileKey } from '../../protocol/files';
import { MAX_TABLE_BYTES } from '../../syntax/limits/limits';
import { quote } from '../../syntax/text/names';
import { is, Type } from '../../syntax/tokens';
import { keywords, nodes, OBSERVATION, type Offer, type Offers, targetNodes } from './offers';
import { follows, has, type Place } from './place';

type Table = NonNullable<ReadSource['table']>;

/** A table that takes longer to read is left to the diagnostics, and offered once they have read it. */
const MOST_STEPS = 20;

function tableAtHand(model: Model, content: FileContent | undefined): Table | undefined {
  if (content?.kind !== 'text') return undefined;
  const headers = new Set(model.graphs.flatMap(wishesOf).map(({ header }) => header));
  const search = tableOf(content, [...headers].sort());
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const step = search.next();
    if (step.done) return step.value.kind === 'table' ? step.value : undefined;
  }
  return undefined;
}

const allColumns = (model: Model): string[] =>
  model.data.sources.flatMap(({ file }) => tableAtHand(model, file.content)?.names ?? []);

const columns = (names: readonly string[]): Offer[] =>
  names.map((label) => ({ kind: 'attribute', label, detail: 'column' }));

const values = ({ fragment }: Place, labels: readonly string[], detail: string): Offer[] =>
  labels.map((label) => ({
    kind: 'attribute',
    label,
    detail,
    ...(!fragment.quoted && { text: quote(label) }),
  }));

const experiments = ({ data }: Model): Offer[] =>
  data.experiments.map((each) => ({
    kind: 'experiment',
    detail: 'experiment',
    ...(each.alias ? { label: each.alias.name } : { label: labelOf(each), text: labelOf(each) }),
  }));

const keyBefore = (place: Place): string | undefined =>
  follows(place, Type.Equals) ? place.before.at(-2)?.text : undefined;

export function inData(model: Model, place: Place): Offers {
  if (is(place.bracket, Type.OpenAngle)) return targetNodes(place, model.graphs);
  if (follows(place, Type.Path)) return keywords('by', 'under');
  if (follows(place, Type.Under)) return [...experiments(model), OBSERVATION];
  // A half-typed statement is no source of the model, so its file is found by its path.
  const table = (): Table | undefined => {
    const path = resolvePath(place.before[1].text);
    return tableAtHand(model, model.files.get(fileKey({ path, maxBytes: MAX_TABLE_BYTES })));
  };
  if (follows(place, Type.By)) return columns(table()?.names ?? []);
  if (!is(place.bracket, Type.OpenBracket)) return [];
  if (follows(place, Type.OpenBracket, Type.Comma))
    return Object.entries(DATA_OPTIONS)
      .filter(([label]) => label !== 'control' || has(place, Type.By))
      .map(([label, { meaning }]) => ({ kind: 'attribute', label, detail: meaning }));
  const key = keyBefore(place)?.toLowerCase();
  if (key === 'test') return values(place, TESTS, 'test');
  const read = key === 'control' && is(place.before[2], Type.By) ? table() : undefined;
  const index = read ? findColumn(read, place.before[3].text) : -1;
  const column = index < 0 ? undefined : read!.column(index, 'categorical');
  return column && 'levels' in column ? values(place, column.levels, 'value') : [];
}

export function inFrom(place: Place): Offer[] {
  if (follows(place, Type.OpenBracket))
    return [{ kind: 'attribute', label: 'format', detail: 'how to read the file' }];
  return keyBefore(place)?.toLowerCase() === 'format' ? values(place, SOURCE_NAMES, 'format') : [];
}

/** In the brackets of a node. */
export function aboutColumn(model: Model, place: Place): Offer[] {
  if (model.data.sources.length === 0) return [];
  if (follows(place, Type.OpenBracket, Type.Comma))
    return [
      { kind: 'attribute', label: 'column', detail: 'its column in the data' },
      { kind: 'attribute', label: 'type', detail: COLUMN_TYPES.join(' or ') },
    ];
  const key = keyBefore(place);
  if (key === 'column') return values(place, allColumns(model), 'column');
  return key === 'type' ? values(place, COLUMN_TYPES, 'type of column') : [];
}

/** After `data:`. */
export function* inDataClaim(model: Model, place: Place): Offers {
  if (is(place.bracket, Type.OpenAngle)) return yield* targetNodes(place, model.graphs);
  if (follows(place, Type.Under, Type.Do)) return yield* experiments(model);
  if (has(place, Type.Under) || has(place, Type.Do)) return;
  if (follows(place, Type.Name, Type.CloseBrace, Type.CloseAngle)) {
    if (place.bracket) return;
    if (!has(place, Type.Independent)) return yield* keywords('_||_');
    return yield* has(place, Type.Bar) ? keywords('under') : keywords('|', 'under');
  }
  yield* nodes(model.graphs);
  yield* experiments(model);
  const isNode = (name: string): boolean => model.graphs.some(({ structure }) => structure.has(name));
  yield* columns(allColumns(model).filter((name) => !isNode(name)));
}
