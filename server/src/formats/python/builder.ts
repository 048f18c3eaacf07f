/** A graph that a script builds from literals. */
import type { EdgeKind } from '../../protocol/edges';
import type { EdgeData, NodeData } from '../../protocol/protocol';
import { kindOfDrawing, takeLatent } from '../import/drawn-graph';
import { checkLimit, ImportError, inOrder, withAttributes } from '../import/reader';
import type { Remarks } from '../import/text-cursor';
import { withSign } from '../shared/signs';
import { numbering, type ViewData } from '../view-data';
import { isSign, itemsOf, scalarOf, type Token } from './syntax';

export type Code = readonly Token[];
/** The code that a variable stands for, or else the same code. */
export type Resolve = (code: Code) => Code;

export const notRun = (what: string, line: number): ImportError =>
  new ImportError(`Python code is not run, and ${what}: import what \`print(list(g.edges))\` prints`, line);

export class Builder {
  private readonly nodes = new Map<
    string,
    { isText: boolean; roles: string[]; values: Map<string, string> }
  >();
  private readonly edges: EdgeData[] = [];

  constructor(
    readonly name: string,
    readonly kind: EdgeKind,
    private readonly resolve: Resolve,
    private readonly remarks: Remarks,
  ) {}

  get isEmpty(): boolean {
    return this.nodes.size === 0;
  }

  /** The items of a list, a tuple or a set that is written out. */
  items(given: Code): Code[] {
    const code = this.resolve(given);
    if (code.length === 1 && code[0].text === 'None') return [];
    if (code.length === 2 && /^(list|set|tuple)$/.test(code[0].text) && code[1].kind === '(')
      return code[1].inside!.length === 0 ? [] : this.items(code[1].inside!);
    if (code.length !== 1 || !code[0].inside) throw notRun('this list is not written out', given[0].line);
    const items = itemsOf(code[0]);
    const gap = items.find((item) => item.some((token) => isSign(token, '...')));
    if (gap) throw new ImportError('`...` leaves out part of the list: import all of it', gap[0].line);
    return items;
  }

  node(given: Code, values: Iterable<[string, string]> = [], role?: string): string {
    const code = this.resolve(given);
    // A dynamic network's node is a name and a time.
    const parts =
      code.length === 1 && code[0].kind === '(' ? itemsOf(code[0]).map(scalarOf) : [scalarOf(code)];
    if (parts.length === 0 || parts.includes(undefined))
      throw notRun("a node's name is not written out", given[0].line);
    const name = parts.map((part) => part!.text).join('_');
    const isText = parts.length === 1 && parts[0]!.kind === 'string';
    if (!this.nodes.has(name))
      checkLimit('nodes', this.nodes.set(name, { isText, roles: [], values: new Map() }).size);
    const node = this.nodes.get(name)!;
    if (node.isText !== isText)
      throw new ImportError(
        `\`${name}\` is written with and without quotes, which are two nodes in Python`,
        given[0].line,
      );
    for (const [key, value] of values)
      if (key !== 'latent') node.values.set(key, value);
      else if (value === 'True') node.roles.push('latent');
    if (role) node.roles.push(role);
    return name;
  }

  addNodes(code: Code, values: [string, string][] = [], role?: string): void {
    const single = role && scalarOf(this.resolve(code));
    for (const item of single ? [code] : this.items(code)) {
      const [name, data] = item.length === 1 && item[0].kind === '(' ? itemsOf(item[0]) : [];
      if (data?.[0].kind === '{') this.node(name, [...values, ...this.dictionary(data[0])], role);
      else this.node(item, values, role);
    }
  }

  edge(from: Code, to: Code, values: Iterable<[string, string]>, kind = this.kind): void {
    const edge = withAttributes({ from: this.node(from), kind, to: this.node(to) }, new Map(values));
    checkLimit('edges', this.edges.push(withSign(edge)));
  }

  /** A number after the two ends is a weight, but a multigraph's is a key. */
  addEdges(code: Code, values: [string, string][] = [], kind = this.kind, hasKeys = false): void {
    const whole = this.resolve(code);
    if (whole[0].kind === '{' && whole[0].inside!.some((token) => isSign(token, ':')))
      throw notRun('this is a dictionary, not a list of edges', code[0].line);
    for (const item of this.items(code)) {
      const [from, to, ...rest] = this.items(item);
      const data = rest.at(-1)?.[0].kind === '{' ? this.dictionary(rest.pop()![0]) : [];
      const weight = rest.length === 1 ? scalarOf(rest[0]) : undefined;
      if (!to || (rest.length > 0 && weight?.kind !== 'number'))
        throw new ImportError('an edge is two names, and perhaps a weight or a dictionary', item[0].line);
      if (weight && !hasKeys) data.push(['weight', weight.text]);
      this.edge(from, to, [...values, ...data], kind);
    }
  }

  /** Those that are written out. */
  values(entries: Iterable<readonly [string, Code]>): [string, string][] {
    return [...entries].flatMap(([key, code]): [string, string][] => {
      const value = scalarOf(this.resolve(code));
      if (value) return [[key, value.text]];
      if (/^(latent|observed)$/.test(key)) throw notRun(`\`${key}\` is not one written value`, code[0].line);
      if (code[0].text !== 'None')
        this.remarks.add('dropped the attributes %s, which are not plain values', key);
      return [];
    });
  }

  private dictionary(braces: Token): [string, string][] {
    return this.values(
      itemsOf(braces).map(([key, colon, ...value]) => {
        if (key.kind !== 'string' || !isSign(colon, ':') || value.length === 0)
          throw notRun('this dictionary is not written out', key.line);
        return [key.text, value];
      }),
    );
  }

  finish(): ViewData {
    const { name, edges, remarks } = this;
    const nodes = Array.from(this.nodes, ([node, { roles, values }]): NodeData => {
      if (takeLatent(node, values, remarks)) roles.push('latent');
      return withAttributes({ name: node, roles: inOrder(roles) }, values);
    });
    return {
      name,
      kind: kindOfDrawing(edges, numbering(nodes, edges), remarks),
      nodes,
      edges,
      experiments: [],
    };
  }
}
