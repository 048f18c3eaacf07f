import type { Random } from './random';

const BARE = [
  'a',
  'b',
  'c',
  'X_1',
  '1',
  '01',
  "Y'",
  'p.38',
  'Größe',
  '年齢',
  'e\u0301',
  '__proto__',
  '_',
  'x_',
];
const QUOTED = [
  ...[
    'IL-6',
    'age at entry',
    'a\\"b',
    'c\\\\',
    'a..b',
    '// no',
    '/* no */',
    '#1',
    '<img src=x>',
    '→',
    ' ',
    'o',
  ],
  ...[
    'graph',
    'Latent',
    'remove',
    'intervene',
    'check',
    'not',
    'under',
    'do',
    'as',
    'is',
    'direct',
    'perfect',
  ],
  ...['invariant', 'adjust', 'exposure', 'setting', 'data', 'by', 'fits'],
];
const SPELLINGS = new Map([
  ['->', ['->', '-->', '→']],
  ['<-', ['<-', '<--', '←']],
  ['<->', ['<->', '<-->', '↔']],
  ['--', ['--', '---', ' – ', ' — ']],
  ['_||_', ['_||_', '⊥', '⫫']],
  ['<', ['<', '⟨']],
  ['>', ['>', '⟩']],
]);
const ARROWS = ['->', '->', '->', '<-', '<->', '--'];
const CIRCLES = [' o-> ', ' <-o ', ' o-o ', ' o-- ', ' --o '];
const ROLES = ['latent', 'selection', 'exposure', 'outcome', 'adjusted'];
const REMARKS = ['', ' why', ' a -> b  ', ' "open', ' } ; ,', ' 年齢', '// #'];

/**
 * A file with no syntax error, drawn from the grammar: every statement and spelling, awkward names, and blanks and
 * comments wherever they may stand. Its names may well be at fault.
 */
export const sourceText = (random: Random): string => new Writer(random).file();

/** Each method gives the tokens of one part of the grammar. */
class Writer {
  private readonly lineEnd;
  private readonly nodes;

  constructor(private readonly random: Random) {
    this.lineEnd = random.pick(['\n', '\n', '\r\n', '\r']);
    this.nodes = [...random.sample(BARE, 4), ...random.sample(QUOTED, 2).map((name) => `"${name}"`)];
  }

  file() {
    const { random } = this;
    const graphs = random.sample(['G', 'H', '"my graph"', '"not"'], random.between(0, 3));
    const parts = [
      ...graphs.map((name, index) => this.graph(name, graphs.slice(0, index))),
      ...this.some(0, 3, () => this.join(this.declaration(ARROWS))),
      ...this.some(0, 2, () => this.join(this.intervention())),
      ...this.some(0, 1, () => this.block([this.keyword('setting'), 'S'], () => this.intervention())),
      ...this.maybe(0.3, () => this.some(1, 2, () => this.join(this.data()))),
      ...this.some(0, 4, () => this.join(this.claim([...graphs, 'main']))),
    ];
    const text = random
      .shuffle(parts)
      .map((part) => this.gap(true) + part + this.end())
      .join('');
    return (random.chance(0.1) ? '\uFEFF' : '') + (random.chance(0.3) ? text.trimEnd() : text);
  }

  private some = (least, most, make) => Array.from({ length: this.random.between(least, most) }, make);
  private maybe = (chance, make) => (this.random.chance(chance) ? make() : []);
  private keyword = (word) => this.random.pick([word, word, word.toUpperCase()]);
  private commas = (items) => items.flatMap((item, index) => (index > 0 ? [',', item] : [item]).flat());
  private names = (least) => this.random.sample(this.nodes, this.random.between(least, 3)).map(this.quotable);
  private name = () => this.names(1)[0];
  private quotable = (name) => (!name.startsWith('"') && this.random.chance(0.2) ? `"${name}"` : name);
  private target = () => this.list('<', this.names(1), '>');
  private operand = () => (this.random.chance(0.3) ? this.list('{', this.names(1), '}') : [this.name()]);

  private list(open, items, close) {
    return [open, ...this.commas(items), ...this.maybe(items.length > 0 ? 0.2 : 0, () => [',']), close];
  }

  private lineBreak() {
    const { random } = this;
    const comment = random.chance(0.3) ? random.pick([' //', '//', '\t#']) + random.pick(REMARKS) : '';
    return comment + this.lineEnd;
  }

  /** What may stand between two tokens. */
  private gap(mayBreak) {
    const { random } = this;
    return this.some(0, 2, () => {
      if (mayBreak && random.chance(0.25)) return this.lineBreak();
      if (random.chance(0.08)) return `/*${random.pick([...REMARKS, ` one${this.lineEnd}  two `])}*/`;
      return random.pick([' ', ' ', '   ', '\t', '\u00a0']);
    }).join('');
  }

  private end() {
    return (
      this.gap(false) +
      this.random.pick([';', `;${this.lineEnd}`, ...this.some(4, 4, () => this.lineBreak())])
    );
  }

  private join(tokens) {
    let [text, depth, previous] = ['', 0, ''];
    for (const token of tokens) {
      const goesOn = depth > 0 || [',', ...ARROWS, ...CIRCLES].includes(previous);
      // A line that starts `word <` or `word {` would be read as a statement of its own.
      const gap = this.gap(goesOn && !/^perfect$/i.test(token));
      const wouldMerge = [previous, token].every((each) => /^["\p{L}\p{N}_]/u.test(each));
      text +=
        (previous && (gap || (wouldMerge ? ' ' : ''))) + this.random.pick(SPELLINGS.get(token) ?? [token]);
      depth += Number(['{', '<', '['].includes(token)) - Number(['}', '>', ']'].includes(token));
      previous = token;
    }
    return text;
  }

  private block(header, statement) {
    const body = this.some(0, 4, () => this.gap(true) + this.join(statement()));
    const last = this.random.chance(0.7) ? this.end() + this.gap(true) : '';
    return `${this.join(header)}${this.gap(true)}{${body.join(this.end())}${last}}`;
  }

  private graph(name, earlier) {
    const { random } = this;
    const kind = random.pick(['graph', 'graph', 'graph', 'mag', 'cpdag', 'pag']);
    const parent = this.maybe(earlier.length > 0 ? 0.4 : 0, () => [
      this.keyword('extends'),
      random.pick(earlier),
    ]);
    return this.block([this.keyword(kind), this.quotable(name), ...parent], () => [
      ...this.maybe(parent.length > 0 ? 0.3 : 0, () => [this.keyword('remove')]),
      ...(random.chance(0.15)
        ? this.intervention()
        : this.declaration(kind === 'pag' ? [...ARROWS, ...CIRCLES] : ARROWS)),
    ]);
  }

  private declaration(arrows) {
    const { random } = this;
    const links = this.some(0, 2, () => [random.pick(arrows), ...this.operand()]).flat();
    const attribute = () =>
      random.pick([
        [this.keyword(random.pick(ROLES))],
        [this.quotable('label'), '=', random.pick(['""', '"Age"', this.name()])],
        ['weight', '=', random.pick(['-1.5', '+', '1e-3'])],
        ['pos', '=', '"1,-2"'],
        [random.pick(['column', 'type']), '=', random.pick(['"Mek (nM)"', 'categorical'])],
      ]);
    return [
      ...this.maybe(0.2, () => [this.keyword(random.pick(ROLES))]),
      ...(links.length > 0 ? [...this.operand(), ...links] : this.commas(this.names(1))),
      ...this.maybe(0.2, () => this.list('[', this.some(0, 2, attribute), ']')),
    ];
  }

  private experiments() {
    const experiment = () => [
      ...this.maybe(0.15, () => [this.keyword('perfect')]),
      ...this.target(),
      ...this.maybe(0.2, () => [this.keyword('as'), this.quotable(this.random.pick(['drug', '"drug B"']))]),
    ];
    return this.commas(this.some(1, 2, experiment));
  }

  private intervention = () => [this.keyword('intervene'), ...this.experiments()];

  private data() {
    const { random, keyword } = this;
    const option = () =>
      random.pick([
        ['control', '=', '"none"'],
        ['test', '=', random.pick(['linear', '"flexible"'])],
        [random.pick(['alpha', 'tolerance']), '=', random.pick(['0.01', '1e-3'])],
      ]);
    return [
      keyword('data'),
      random.pick(['"cells.csv"', '"rows"', '"..\\my data\\new.csv"', '"\\\\server\\a#1.csv"']),
      ...random.pick([
        [],
        [keyword('by'), this.name()],
        [keyword('under'), 'drug'],
        [keyword('under'), ...this.target()],
      ]),
      ...this.maybe(0.4, () => this.list('[', this.some(0, 2, option), ']')),
    ];
  }

  private claim(graphs) {
    const { random, keyword } = this;
    const graph = () => this.quotable(random.pick(graphs));
    const term = () =>
      random.chance(0.8) ? [this.name()] : [...this.target(), ...this.maybe(0.3, () => ['@', '2'])];
    const terms = () =>
      random.chance(0.3) ? this.list('{', this.some(1, 2, term), '}') : this.commas(this.some(1, 2, term));
    const given = () => this.maybe(0.5, () => ['|', ...terms()]);
    const of = () => this.maybe(0.7, () => [graph(), ':']);
    const under = () =>
      this.maybe(0.4, () => [
        keyword('under'),
        ...random.pick([
          ['<', '>'],
          ['S'],
          [keyword('controlled'), 'S'],
          [keyword('soft')],
          this.experiments(),
        ]),
      ]);
    const between = () => this.maybe(0.3, () => [keyword('between'), '<', '>', ',', ...this.target()]);
    const effect = () => [
      ...this.maybe(0.3, () => [keyword('direct')]),
      ...this.operand(),
      '->',
      ...this.operand(),
    ];
    const body = random.pick([
      () => [graph(), random.pick(['~', keyword('imap')]), graph(), ...under()],
      () => [graph(), keyword('fits'), keyword('data')],
      () => [keyword('data'), ':', ...terms(), '_||_', ...terms(), ...given(), ...under()],
      () => [graph(), keyword('minimal'), keyword('imap'), graph()],
      () => [graph(), keyword('is'), keyword(random.pick(['dag', 'mag', 'ribbonless'])), ...under()],
      () => [...of(), ...terms(), '_||_', ...terms(), ...given(), ...under()],
      () => [...of(), ...terms(), '_||_', ...terms(), ...given(), keyword('do'), ...this.target()],
      () => [...of(), keyword('invariant'), ...terms(), ...given(), ...between(), ...under()],
      () => [...of(), keyword('adjust'), ...this.list('{', this.names(0), '}'), keyword('for'), ...effect()],
    ]);
    return [keyword(random.pick(['assert', 'check'])), ...this.maybe(0.3, () => [keyword('not')]), ...body()];
  }
}
