/** The statements of a Mermaid flowchart. */
import { decodeHTMLStrict } from 'entities';
import { checkLimit, ImportError } from '../import/reader';
import { countLines } from '../import/text-cursor';

export interface Link {
  readonly from: string;
  readonly to: string;
  /** As written, without its text. */
  readonly line: string;
  readonly label: string;
}

export interface Flowchart {
  title: string;
  direction: string;
  /** With those ids that turn out to be subgraphs. */
  readonly nodes: Map<string, { label?: string }>;
  readonly links: Link[];
  readonly classes: { readonly id: string; readonly name: string }[];
  /** The nodes that a `style` gives a dashed outline. */
  readonly dashed: string[];
  readonly subgraphs: Map<string, readonly string[]>;
}

const GAP = /(?:[\s;]|%%\{[^]*?(?:\}%%|$)|%%[^\r\n]*)*/y;
const SPACE = /[^\S\r\n]*/y;
const FRONT_MATTER = /\s*---[ \t]*\n([^]*?)\n[ \t]*---[ \t]*\n/y;
const HEADER = /(?:flowchart(?:-elk)?|graph)\b[ \t]*(T[BD]|BT|LR|RL|[<>^v])?(?=[\s;%]|$)/iy;
const END = /(?=[;\r\n]|%%|$)/y;
const ID = /(?:[\p{L}\p{M}\p{N}\p{So}_.!#$'*+?/]|&(?=[\p{L}\p{N}])|%(?!%)|:(?=[\p{L}\p{N}])|-(?![->.]))+/uy;
const SKIPPED =
  /accDescr\s*\{[^}]*\}?|acc(?:Title|Descr)[ \t]*:[^\r\n]*|direction[ \t]+(?:T[BD]|BT|LR|RL)\b|(?:classDef|style|linkStyle|click)[ \t]+(?![-=~&<\s])(?:"[^"\r\n]*"|[^;\r\n]|;(?=[ \t]*[\w-]+:[^:]))*/y;
const LINK = /[xo<]?(?:-{2,}[-xo>]|={2,}[=xo>]|-?\.+-[xo>]?)|~{3,}/y;
const LINK_WITH_TEXT =
  /([xo<]?)(?:--((?:"[^"]*"|[^-"\r\n]|-(?!-))+)(-{2,}[-xo>])|==((?:"[^"]*"|[^="\r\n]|=(?!=))+)(={2,}[=xo>])|-\.((?:"[^"]*"|[^."\r\n]|\.(?!\.{0,20}-))+)(\.+-[xo>]?))/y;
/** The longer openers come first. */
const SHAPES: readonly (readonly [string, RegExp])[] = [
  ['(((', /\)\)\)/g],
  ['((', /\)\)/g],
  ['([', /\]\)/g],
  ['[[', /\]\]/g],
  ['[(', /\)\]/g],
  ['[/', /[/\\]\]/g],
  ['[\\', /[/\\]\]/g],
  ['{{', /\}\}/g],
  ['[', /\]/g],
  ['(', /\)/g],
  ['{', /\}/g],
  ['>', /\]/g],
];
const TAG = /<\/?(?:b|i|u|em|strong|su[bp]|span|div|p|small|font|center)\b[^<>]*>/gi;

/** The text that Mermaid shows. */
function plain(written: string): string {
  const text = written.trim().replace(/^"([^]*)"$/, '$1');
  const markdown = /^`([^]*)`$/.exec(text)?.[1].replace(/\*+|\b_|_\b/g, '');
  return (markdown ?? text)
    .replace(TAG, '')
    .split(/<br ?\/?>|[ \t\r\n]/i)
    .filter(Boolean)
    .join(' ')
    .replace(/(?:&#|[&#])(\w+);/g, (entity, name: string) => {
      if (/^\d+$/.test(name)) return Number(name) <= 0x10ffff ? String.fromCodePoint(Number(name)) : entity;
      const decoded = decodeHTMLStrict(entity[0] === '&' ? entity : `&${name};`);
      return decoded === `&${name};` ? entity : decoded;
    });
}

export class FlowchartParser {
  private at = 0;
  private readonly chart: Flowchart = {
    title: '',
    direction: '',
    nodes: new Map(),
    links: [],
    classes: [],
    dashed: [],
    subgraphs: new Map(),
  };
  private readonly open: { id: string; start: number; mentioned: Set<string> }[] = [];
  private readonly grouped = new Set<string>();
  private readonly linkIds = new Set<string>();

  constructor(
    private readonly text: string,
    private readonly firstLine: number,
  ) {}

  parse(): Flowchart {
    this.take(GAP);
    const title = /^title:(.*)/m.exec(this.take(FRONT_MATTER)?.[1] ?? '')?.[1] ?? '';
    this.chart.title = title.trim().replace(/^(["'])(.*)\1$/, '$2');
    this.take(GAP);
    this.chart.direction = (this.take(HEADER) ?? this.expected('`flowchart`'))[1] ?? '';
    for (this.take(GAP); this.at < this.text.length; this.take(GAP)) this.statement();
    if (this.open.length > 0) this.fail('this `subgraph` has no `end`', this.open[0].start);
    return this.chart;
  }

  private statement(): void {
    const skipped = this.take(SKIPPED)?.[0];
    if (skipped?.startsWith('style') && skipped.includes('dasharray'))
      this.chart.dashed.push(skipped.split(/\s+/)[1]);
    if (skipped) return;
    const classed = this.take(/class[ \t]+([^\s,;=<-][^\s,;]*(?:,[ \t]*[^\s,;]+)*)[ \t]+([\w,-]+)/y);
    if (classed) {
      for (const id of classed[1].split(','))
        for (const name of classed[2].split(','))
          checkLimit('items', this.chart.classes.push({ id: id.trim(), name }));
    } else if (this.take(/subgraph(?=[\s;])/y)) this.subgraph();
    else if (this.take(/end(?=[\s;]|$)/y)) return this.end();
    else this.chain();
    if (!this.take(END))
      this.expected(
        'a link such as `-->`, or the end of the line',
        'a name with spaces is written `id[two words]`',
      );
  }

  private subgraph(): void {
    const start = this.at;
    const id = this.take(/"[^"]*"|[^[;\r\n]*/y)![0].trim();
    this.shape();
    checkLimit('nesting', this.open.push({ id, start, mentioned: new Set() }));
    this.open.at(-2)?.mentioned.add(id);
  }

  /** A node belongs to the first subgraph that closes on it. */
  private end(): void {
    const { id, mentioned } =
      this.open.pop() ?? this.fail('this `end` closes no `subgraph`: as a name, write `End`', this.at - 1);
    const members = [...mentioned].filter((each) => each !== id && !this.grouped.has(each));
    for (const member of members) this.grouped.add(member);
    this.chart.subgraphs.set(id, members);
  }

  private chain(): void {
    let sources = this.group();
    for (let link; (link = this.link());) {
      this.take(/\s*/y);
      const targets = this.group();
      checkLimit('edges', this.chart.links.length + sources.length * targets.length);
      for (const from of sources) for (const to of targets) this.chart.links.push({ from, to, ...link });
      sources = targets;
    }
  }

  private group(): string[] {
    const ids = [this.node()];
    while (this.take(/&/y)) ids.push(this.node());
    return ids;
  }

  private node(): string {
    const [id] = this.take(ID) ?? this.expected('a node');
    let label = this.shape();
    const addClass = (): void => {
      const name = this.take(/:::(\w+(?:-\w+)*)/y)?.[1];
      if (name) this.chart.classes.push({ id, name });
    };
    addClass();
    const data = this.take(/@\{((?:"[^"]*"|[^"}])*)\}/y)?.[1];
    const stated = data && /\blabel: *(?:("[^"]*")|'([^']*)'|([^,\n]*))/.exec(data);
    if (stated) label = plain(stated[1] ?? stated[2] ?? stated[3]);
    addClass();
    if (this.linkIds.has(id)) return id;
    const { nodes } = this.chart;
    if (label !== undefined || !nodes.has(id)) checkLimit('nodes', nodes.set(id, { label }).size);
    this.open.at(-1)?.mentioned.add(id);
    return id;
  }

  private shape(): string | undefined {
    const [opener, closer] = SHAPES.find(([start]) => this.text.startsWith(start, this.at)) ?? [];
    if (!opener || !closer) return undefined;
    const start = this.at;
    const inside = (this.at += opener.length);
    const isQuoted = this.take(/\s*"[^"]*"/y) !== undefined;
    closer.lastIndex = this.at;
    const close = closer.exec(this.text);
    const rest = this.text.slice(this.at, close?.index);
    // A bracket that is left open would swallow the statements up to the next one.
    if (!close || (isQuoted ? rest.trim() !== '' : rest.includes(opener[0]) && /--|==|-\.|\n/.test(rest)))
      return this.fail(`this \`${opener}\` is not closed after its label`, start);
    this.at = closer.lastIndex;
    this.take(SPACE);
    return plain(this.text.slice(inside, close.index));
  }

  private link(): Pick<Link, 'line' | 'label'> | undefined {
    // A chain may go on at the start of the next line.
    this.take(/\s+(?=<?(?:--|==|-\.)|~~~)/y);
    const id = this.take(/(\w+)@(?=[xo<]?[-=.~])/y)?.[1];
    if (id) this.linkIds.add(id);
    const line = this.take(LINK)?.[0];
    if (line) return { line, label: plain(this.take(/\|((?:"[^"]*"|[^"|\r\n])*)\|/y)?.[1] ?? '') };
    const [, start, ...parts] = this.take(LINK_WITH_TEXT) ?? [];
    const [label, end] = parts.filter(Boolean);
    return end ? { line: start + end, label: plain(label) } : undefined;
  }

  private take(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (!match) return undefined;
    SPACE.lastIndex = pattern.lastIndex;
    SPACE.test(this.text);
    this.at = SPACE.lastIndex;
    return match;
  }

  private expected(what: string, advice?: string): never {
    const found = /^\S+/u.exec(this.text.slice(this.at, this.at + 20))?.[0];
    const remedy = advice && /^\p{L}/u.test(found ?? '') ? `: ${advice}` : '';
    return this.fail(
      `expected ${what}, but ${found ? `found \`${found}\`` : 'the line ends'}${remedy}`,
      this.at,
    );
  }

  private fail(message: string, at: number): never {
    throw new ImportError(message, this.firstLine + countLines(this.text, 0, at));
  }
}
