import type { Fix } from '../../syntax/diagnostic';
import { excerpt, preferred, replace } from '../../syntax/fixes';
import { quote } from '../../syntax/text/names';
import { type Attribute, type DataStatement, type Group, spanOf, type Word } from '../../syntax/tree';
import type { DataOptions } from '../model';
import { type Report, show } from '../report';

export const TESTS: readonly DataOptions['test'][] = ['flexible', 'linear'];

export const DATA_OPTIONS = {
  control: { example: '"none"', meaning: 'the value that marks the observational rows' },
  test: { example: '"linear"', meaning: 'the test of independence' },
  alpha: { example: '0.05', meaning: 'the chance of refuting a true graph' },
  tolerance: { example: '0.1', meaning: 'the largest effect that counts as none' },
};

type Key = keyof typeof DATA_OPTIONS;
const KEYS = Object.keys(DATA_OPTIONS) as Key[];

type Values = Map<Key, { readonly value: string | number; readonly word: Word }>;

/** Gathers the options of a file's `data` statements. All but `control` hold for the whole file. */
export class OptionReader {
  private readonly shared: Values = new Map();

  constructor(private readonly report: Report) {}

  get options(): DataOptions {
    const given = Object.fromEntries([...this.shared].map(([key, { value }]) => [key, value]));
    return { test: 'flexible', alpha: 0.05, tolerance: 0, ...given };
  }

  /** Returns the statement's `control`. */
  read({ options, by }: DataStatement): string {
    const own: Values = new Map();
    options?.items.forEach((option, index) => {
      const deletion = (): Fix[] => [withoutOption(options, index)];
      const key = this.keyOf(option, deletion);
      if (!key || !option.value) return;
      if (key === 'control' && !by) {
        const hint = 'Name the column that has this value, as in: data "cells.csv" by condition.';
        return this.report.error('bad-data', option.key, 'control needs ‘by’', { hint, fixes: deletion });
      }
      const value = this.valueOf(key, option.value);
      if (value !== undefined)
        this.set(key === 'control' ? own : this.shared, key, value, option.value, deletion);
    });
    return String(own.get('control')?.value ?? 'none');
  }

  private keyOf({ key, value }: Attribute, deletion: () => Fix[]): Key | undefined {
    const known = KEYS.find((each) => each === key.text.toLowerCase());
    if (known && value) return known;
    const hint = 'The options are control, test, alpha and tolerance, and a number takes a decimal point.';
    const meant = known ?? this.report.speller.nearest(key.text, KEYS);
    const test = TESTS.find((each) => each === key.text.toLowerCase());
    const written = value ? meant : test && `test = ${quote(test)}`;
    const message = known
      ? `${known} needs a value, as in ${known} = ${DATA_OPTIONS[known].example}`
      : `${show(key.text)} is not an option of data${written ? `; did you mean ${written}?` : ''}`;
    const fixes = written ? () => [preferred(replace(`Write ${written}`, key, written))] : deletion;
    this.report.error('bad-data', key, message, { hint, fixes });
    return undefined;
  }

  private valueOf(key: Key, word: Word): string | number | undefined {
    if (key === 'control') return word.text;
    const refuse = (wanted: string, ...choices: string[]): undefined =>
      void this.report.error('bad-data', word, `${key} must be ${wanted}, not ${excerpt(quote(word.text))}`, {
        hint: `It is ${DATA_OPTIONS[key].meaning}.`,
        fixes: () => choices.map((choice) => replace(`Write ${choice}`, word, choice)),
      });
    if (key === 'test') {
      const test = TESTS.find((each) => each === word.text.toLowerCase());
      return test ?? refuse(TESTS.map(quote).join(' or '), ...TESTS.map(quote));
    }
    const number = /^\+?[\d.]+(e[+-]?\d+)?$/i.test(word.text) ? Number(word.text) : NaN;
    if (number < 1 && (number > 0 || key === 'tolerance')) return number;
    const range = key === 'alpha' ? 'above 0 and below 1' : 'at least 0 and below 1';
    return refuse(`a number ${range}`, DATA_OPTIONS[key].example);
  }

  private set(values: Values, key: Key, value: string | number, word: Word, deletion: () => Fix[]): void {
    const first = values.get(key);
    if (!first) values.set(key, { value, word });
    if (!first || first.value === value) return;
    const [now, before] = [value, first.value].map((each) => show(String(each)));
    this.report.error('bad-data', word, `${key} is ${now} here, but was already set to ${before}`, {
      hint: `One ${key} holds for the whole ${key === 'control' ? 'statement' : 'file'}.`,
      related: [{ span: spanOf(first.word), message: 'first set here' }],
      fixes: deletion,
    });
  }
}

function withoutOption(group: Group<Attribute>, index: number): Fix {
  const spans = group.items.map(({ key, value }) => spanOf(key, value));
  const [previous, own, next] = [spans[index - 1], spans[index], spans[index + 1]];
  let span = spanOf(group);
  if (next) span = { start: own.start, end: next.start };
  else if (previous) span = { start: previous.end, end: own.end };
  return replace('Delete this option', span, '');
}
