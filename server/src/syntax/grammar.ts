import type { IOrAlt } from 'chevrotain';
import { type Parsed, StatementParser } from './statement-parser';
import { claimKindsAt, type Token, TOKENS as T } from './tokens';
import type * as Tree from './tree';

type Line = Tree.Header | Tree.Declaration | Tree.Intervention | Tree.DataStatement | Tree.ClaimStatement;
type Listed = Tree.ExperimentSyntax | Tree.NamedExperiment;

const NO_LINKS: readonly Tree.Link[] = [];
const NODE = 'the name of a node';
const GRAPH = 'the name of a graph';
const TARGET = 'a target, such as <a> or <a,b>';

/** The grammar of one statement. Each rule says what it expects in the user's terms. */
export class Grammar extends StatementParser {
  constructor(validate = false) {
    super(validate);
    this.performSelfAnalysis();
  }

  // The rules for edges run most often, so their parts are built once.
  private readonly lines = {
    ERR_MSG: 'a node, an edge, a block, intervene, assert or check',
    DEF: [
      { ALT: () => this.SUBRULE(this.declaration) },
      { ALT: () => this.SUBRULE(this.header) },
      { ALT: () => this.SUBRULE(this.intervention) },
      { ALT: () => this.SUBRULE(this.claim) },
      { ALT: () => this.SUBRULE(this.removal) },
      { ALT: () => this.SUBRULE(this.data) },
    ] as IOrAlt<Line>[],
  };

  /** A rule may read two operands, and each use of a token or a subrule in it needs its own index. */
  private readonly operands = [1, 2].map((index) => ({
    ERR_MSG: 'a node, or a group such as {a, b}',
    DEF: [
      { ALT: () => this.consume(index, T.Name) },
      { ALT: () => this.subrule(index, this.group) },
    ] as IOrAlt<unknown>[],
  }));

  private readonly role = (): Tree.Word => this.word(T.Role);
  private readonly brackets = (): Tree.Group<Tree.Attribute> => this.SUBRULE(this.attributes);

  /** Those of the declaration being read. */
  private links: Tree.Link[] | undefined;
  private readonly link = (): void => {
    const link = { arrow: this.word<Tree.Arrow>(T.Arrow), operand: this.operand(1) };
    if (this.links) this.links.push(link);
    else this.links = [link];
  };

  readonly line = this.RULE('line', (): Line => this.OR(this.lines));

  /** No rule of its own, since calling one costs more than reading a name. */
  private operand(index: number): Tree.Operand {
    return this.or(index, this.operands[index]) as Tree.Operand;
  }

  private readonly group = this.RULE('group', (): Tree.Group => this.braced(() => this.word(T.Name, NODE)));

  private readonly header = this.RULE('header', (): Tree.Header => {
    const keyword = this.word<Tree.BlockKeyword>(T.Block);
    const name = this.optional(0, T.Name);
    const from = this.OPTION2(() => {
      this.word(T.From);
      return { path: this.word(T.Path, 'a path in quotes'), options: this.OPTION3(this.brackets) };
    });
    if (!this.RECORDING_PHASE && from)
      return {
        kind: 'header',
        start: keyword.start,
        end: this.lastEnd(),
        keyword,
        name,
        parent: undefined,
        from,
      };
    const parent = this.OPTION1(() => (this.word(T.Extends), this.word(T.Name, GRAPH, 1)));
    const { end } = this.word(T.OpenBrace, '‘{’');
    return { kind: 'header', start: keyword.start, end, keyword, name, parent };
  });

  private readonly declaration = this.RULE('declaration', (): Tree.Declaration => {
    const start = this.nextStart();
    const role = this.OPTION(this.role);
    let first = this.operand(0);
    this.links = undefined;
    this.MANY(this.link);
    const links = this.links ?? NO_LINKS;
    if (this.RECORDING_PHASE || (links === NO_LINKS && 'text' in first))
      first = this.listFrom(first as Tree.Word);
    const attributes = this.OPTION1(this.brackets);
    return { kind: 'declaration', start, end: this.lastEnd(), remove: false, role, first, links, attributes };
  });

  private listFrom(first: Tree.Word): Tree.Operand {
    const items = [first];
    this.MANY1(() => (this.word(T.Comma), items.push(this.word(T.Name, NODE))));
    return items.length > 1 ? { start: first.start, end: this.lastEnd(), items, braced: false } : first;
  }

  private readonly attributes = this.RULE('attributes', (): Tree.Group<Tree.Attribute> => {
    const { start } = this.word(T.OpenBracket);
    const attribute = (): Tree.Attribute => ({
      key: this.word(T.Name, 'an attribute, such as label = "Age"'),
      value: this.OPTION(() => (this.word(T.Equals), this.word(T.Name, 'a value, such as "Age"', 1))),
    });
    const listed = this.commaList(attribute, 0);
    const items = this.RECORDING_PHASE || listed.length < 2 ? listed : withWholeCosts(listed);
    return { start, end: this.word(T.CloseBracket, 'a comma or ‘]’').end, items, braced: true };
  });

  private readonly removal = this.RULE('removal', (): Line => {
    const { start } = this.word(T.Remove);
    const removed = this.OR<Tree.Declaration | Tree.Intervention>({
      ERR_MSG: 'a node, an edge, a role or intervene',
      DEF: [{ ALT: () => this.SUBRULE(this.declaration) }, { ALT: () => this.SUBRULE(this.intervention) }],
    });
    return { ...removed, start, remove: true };
  });

  private readonly intervention = this.RULE('intervention', (): Tree.Intervention => {
    const { start } = this.word(T.Intervene);
    const mode = this.optional(0, T.Mode);
    const experiments = this.SUBRULE(this.experiments);
    return { kind: 'intervention', start, end: this.lastEnd(), remove: false, mode, experiments };
  });

  private readonly experiments = this.RULE('experiments', (): Tree.ExperimentSyntax[] => {
    const experiment = (): Tree.ExperimentSyntax => ({
      mode: this.optional(0, T.Mode),
      target: this.SUBRULE(this.target),
      alias: this.alias(),
      attributes: this.OPTION2(this.brackets),
    });
    return this.commaList(experiment, 1, TARGET);
  });

  private alias(): Tree.Word | undefined {
    return this.OPTION1(() => (this.word(T.As), this.word(T.Name, 'a name for the experiment')));
  }

  private readonly target = this.RULE('target', (): Tree.Target => {
    const { start } = this.word(T.OpenAngle, TARGET);
    const names = this.commaList(() => this.word(T.Name, NODE), 0);
    return { start, end: this.word(T.CloseAngle, 'a comma or ‘>’').end, names };
  });

  private readonly data = this.RULE('data', (): Tree.DataStatement => {
    const { start } = this.word(T.Data);
    const path = this.word(T.Path, 'a path in quotes');
    const under = this.OPTION(() => (this.word(T.Under), this.SUBRULE(this.cut)));
    const by = this.OPTION1({
      GATE: () => under === undefined,
      DEF: () => (this.word(T.By), this.word(T.Name, 'the name of a column')),
    });
    const options = this.OPTION2(this.brackets);
    return { kind: 'data', start, end: this.lastEnd(), path, under, by, options };
  });

  private readonly claim = this.RULE('claim', (): Tree.ClaimStatement => {
    const keyword = this.word<'assert' | 'check'>(T.Claim);
    const negated = this.optional(0, T.Not) !== undefined;
    let graph: Tree.Word | undefined;
    const body = this.OR({
      ERR_MSG: 'a claim, such as ‘G ~ H’ or ‘G: a _||_ b | c’',
      DEF: [
        { ALT: () => ((graph = this.word(T.GraphName)), this.SUBRULE(this.aboutGraph)) },
        { ALT: () => this.SUBRULE(this.aboutNodes) },
        { ALT: () => this.bodies.fits() },
      ],
    });
    const compares = !this.RECORDING_PHASE && body.kind === 'equivalent';
    let overShared = this.OPTION4({ GATE: () => compares, DEF: () => this.SUBRULE(this.overShared) });
    // `do` is read on either side of `under`, so that having both gets a message of its own.
    const before = this.OPTION1(() => (this.word(T.Do), this.SUBRULE(this.cut)));
    const under = this.OPTION2(() => this.SUBRULE(this.under));
    const cut = this.OPTION3({
      GATE: () => before === undefined,
      DEF: () => (this.word(T.Do, '', 1), this.SUBRULE1(this.cut)),
    });
    this.OPTION5({
      GATE: () => compares && !overShared,
      DEF: () => (overShared = this.SUBRULE1(this.overShared)),
    });
    const span = { start: keyword.start, end: this.lastEnd(), ...(overShared && { overShared }) };
    return { kind: 'claim', ...span, keyword, negated, graph, body, under, cut: before ?? cut };
  });

  private readonly overShared = this.RULE('overShared', () => ({
    start: this.word(T.Over).start,
    end: this.word(T.Shared, 'shared').end,
  }));

  private readonly cut = this.RULE('cut', (): Tree.Target | Tree.Word =>
    this.OR<Tree.Target | Tree.Word>({
      ERR_MSG: TARGET,
      DEF: [{ ALT: () => this.SUBRULE(this.target) }, { ALT: () => this.word(T.Name) }],
    }),
  );

  private readonly aboutGraph = this.RULE('aboutGraph', (): Tree.ClaimBody => this.OR(this.graphClaims));

  private readonly aboutNodes = this.RULE('aboutNodes', (): Tree.ClaimBody =>
    this.OR({ ERR_MSG: 'a claim, such as ‘a _||_ b | c’', DEF: this.nodeClaims }),
  );

  private readonly graphClaims: IOrAlt<Tree.ClaimBody>[] = [
    { ALT: () => (this.word(T.Colon), this.SUBRULE(this.aboutNodes)) },
    ...claimKindsAt('after-graph').map((kind) => this.claimRule(kind)),
  ];
  private readonly nodeClaims = claimKindsAt('before-nodes', 'after-nodes').map((kind) =>
    this.claimRule(kind),
  );

  private claimRule(kind: Tree.ClaimKind): IOrAlt<Tree.ClaimBody> {
    const rule = this.RULE(`${kind}Claim`, (): Tree.ClaimBody => this.bodies[kind]());
    return { ALT: () => this.SUBRULE(rule) };
  }

  private readonly bodies: { [K in Tree.ClaimKind]: () => Tree.ClaimBody<K> } = {
    equivalent: () => (this.word(T.Tilde), { kind: 'equivalent', right: this.word(T.Name, GRAPH) }),
    imap: () => (this.word(T.Imap, 'imap'), { kind: 'imap', right: this.word(T.Name, GRAPH) }),
    'minimal-imap': () => (this.word(T.Minimal), { ...this.bodies.imap(), kind: 'minimal-imap' }),
    is: () => (this.word(T.Is), { kind: 'is', graphClass: this.word(T.Name, 'a class, such as dag') }),
    fits: () => (this.word(T.Fits), { kind: 'fits', data: this.word(T.Data, 'data') }),
    separated: () => {
      const a = this.SUBRULE(this.terms);
      this.word(T.Independent, '_||_, or after a graph ‘~’, imap, is or ‘:’');
      return { kind: 'separated', a, b: this.SUBRULE1(this.terms), given: this.given() };
    },
    invariant: () => {
      this.word(T.Invariant);
      const [nodes, given] = [this.SUBRULE(this.terms), this.given()];
      const between = this.OPTION1(() => {
        this.word(T.Between);
        const first = this.SUBRULE(this.term);
        this.word(T.Comma, 'a comma and a second target');
        return [first, this.SUBRULE1(this.term)];
      });
      return { kind: 'invariant', nodes, given, between };
    },
    adjust: () => {
      this.word(T.Adjust);
      const set = this.SUBRULE(this.group);
      this.word(T.For, 'for');
      const direct = this.optional(0, T.Direct) !== undefined;
      const oddsRatio = this.OPTION1(() => ({
        start: this.word(T.Odds).start,
        end: this.word(T.Ratio, 'ratio').end,
      }));
      const effect = this.effect();
      const inSample = this.OPTION2(() => ({
        start: this.word(T.In).start,
        end: this.word(T.Sample, 'sample').end,
      }));
      return { kind: 'adjust', set, direct, oddsRatio, ...effect, inSample };
    },
    identifiable: () => (
      this.word(T.Identifiable),
      { kind: 'identifiable', ...this.effect(), given: this.given() }
    ),
  };

  private effect(): Tree.EffectSyntax {
    const exposures = this.operand(0);
    const arrow = this.word<Tree.Arrow>(T.Arrow, '->');
    return { exposures, arrow, outcomes: this.operand(1) };
  }

  private given(): Tree.Group<Tree.TermSyntax> | undefined {
    return this.OPTION(() => (this.word(T.Bar), this.SUBRULE2(this.terms)));
  }

  private readonly terms = this.RULE('terms', (): Tree.Group<Tree.TermSyntax> => {
    const bare = (): Tree.Group<Tree.TermSyntax> => {
      const start = this.nextStart();
      const items = this.commaList(() => this.SUBRULE1(this.term), 1);
      return { start, end: this.lastEnd(), items, braced: false };
    };
    return this.OR({
      ERR_MSG: NODE,
      DEF: [{ ALT: () => this.braced(() => this.SUBRULE(this.term)) }, { ALT: bare }],
    });
  });

  private readonly term = this.RULE('term', (): Tree.TermSyntax => {
    const omega = (): Tree.TermSyntax => {
      const target = this.SUBRULE(this.target);
      const ordinal = this.OPTION(() => (this.word(T.At), this.word(T.Name, 'a number', 1)));
      return { start: target.start, end: this.lastEnd(), target, ordinal };
    };
    return this.OR({
      ERR_MSG: 'a node or a target',
      DEF: [{ ALT: () => this.word(T.Name) }, { ALT: omega }],
    });
  });

  private readonly listed = this.RULE('listed', (): Listed => {
    const mode = this.optional(0, T.Mode);
    return this.OR<Listed>({
      ERR_MSG: TARGET,
      DEF: [
        { ALT: () => ({ mode, target: this.SUBRULE(this.target), alias: this.alias() }) },
        { ALT: () => ({ mode, name: this.word(T.Name, '', 1) }) },
      ],
    });
  });

  readonly under = this.RULE('under', (): Tree.Under => {
    const { start } = this.word(T.Under);
    const mode = this.optional(0, T.Mode);
    const list = (): Listed[] => this.commaList(() => this.SUBRULE(this.listed), 1, TARGET);
    const items = mode ? this.OPTION2(list) : list();
    const clause = {
      start,
      end: this.lastEnd(),
      mode,
      setting: undefined,
      experiments: undefined,
      named: [],
    };
    if (this.RECORDING_PHASE || !items) return clause;
    const named = items.filter((item) => 'name' in item);
    if (items.length === 1 && named.length === 1 && !named[0].mode)
      return { ...clause, setting: named[0].name };
    return { ...clause, experiments: items.filter((item) => 'target' in item), named };
  });
}

/** `cost = 1,500` and `cost = 2,5` stay one value, so that they are refused and not read as 1 and 2. */
function withWholeCosts(listed: readonly Tree.Attribute[]): Tree.Attribute[] {
  const items: Tree.Attribute[] = [];
  for (const item of listed) {
    const { key, value } = items.at(-1) ?? {};
    if (key?.text === 'cost' && value && !item.value && /^\d/.test(item.key.text)) {
      const text = `${value.text},${item.key.text}`;
      items[items.length - 1] = { key, value: { start: value.start, end: item.key.end, text } };
    } else items.push(item);
  }
  return items;
}

let grammar: Grammar | undefined;

export const parseLine = (tokens: Token[]): Parsed<Line> =>
  (grammar ??= new Grammar()).run(tokens, grammar.line);

export const parseUnderClause = (tokens: Token[]): Parsed<Tree.Under> =>
  (grammar ??= new Grammar()).run(tokens, grammar.under);
