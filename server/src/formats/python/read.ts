/** Python's lists of edge tuples, printed or in a script. The code is not run, so what only a run would tell is refused. */
import type { EdgeKind } from '../../protocol/edges';
import { checkLimit, ImportError, type ParsedFile } from '../import/reader';
import { Remarks } from '../import/text-cursor';
import { Builder, type Code, notRun } from './builder';
import { DIRECTED, UNDIRECTED } from './detect';
import { isSign, itemsOf, scalarOf, type Statement, statementsOf, type Token } from './syntax';

const CLASS = new RegExp(`^(?:${DIRECTED}|(${UNDIRECTED}))$`);
const ADDS = /^add_(?:edge|node|(?:weighted_)?edges_from|nodes_from)$/;
const CHANGES_GRAPH = /^(?:(?:add|remove)_(?!cpds?$|factors$)\w+|clear\w*|update|with_role)$/;
const DERIVES = /^(?:reverse|do|subgraph|to_\w+|moralize)$/;
const CHANGES_LIST = /^(?:append|extend|insert|remove|pop|clear|add|update|discard)$/;
const BRANCHES = /^(?:for|while|if|elif|else|except|match|case)$/;
const EDGE_LISTS = new Map<string, EdgeKind | undefined>([
  ...['ebunch', 'edges', 'incoming_graph_data', 'directed_ebunch'].map((key) => [key, undefined] as const),
  ['undirected_ebunch', '--'],
  ['bidirected_ebunch', '<->'],
  ['latent_edges', '<->'],
]);
const ROLES = new Map([
  ['latents', 'latent'],
  ['exposures', 'exposure'],
  ['outcomes', 'outcome'],
]);
/** The arguments of a class that may come without their names. */
const POSITIONS = new Map([
  ['PDAG', ['ebunch', 'undirected_ebunch', 'latents']],
  ['ADMG', ['ebunch', 'bidirected_ebunch', 'latents']],
  ['CausalGraphicalModel', ['nodes', 'edges', 'latent_edges']],
]);

export const readPython = (text: string): ParsedFile => new Script(text).read();

function argumentsOf(call: Token, positions: readonly string[]): Map<string, Code> {
  return new Map(
    itemsOf(call).map((item, place) => {
      if (item.length > 2 && isSign(item[1], '=')) return [item[0].text, item.slice(2)];
      if (place >= positions.length || isSign(item[0], '*'))
        throw notRun('the meaning of this argument is unknown', item[0].line);
      return [positions[place], item];
    }),
  );
}

/** Pairs of numbers in square brackets are more likely a matrix, and a pair that ends in a fraction is a point. */
function isEdgeList(code: Code): boolean {
  const pair = /^[[{]$/.test(code[0]?.kind) ? code[0].inside![0] : undefined;
  if (!pair?.inside) return false;
  const ends = itemsOf(pair).slice(0, 2).map(scalarOf);
  const isName = (end?: Token): boolean =>
    end?.kind === 'string' || (pair.kind === '(' && /^-?\d+$/.test(end?.text ?? ''));
  return ends.length === 2 && ends.every(isName);
}

const mentions = (code: Code, name: string, only?: Token['kind']): boolean =>
  code.some(({ kind, text, inside }) =>
    inside ? mentions(inside, name, only) : text === name && kind === (only ?? kind),
  );

/** A loop prints one pair on each line, and a copy may leave out the list's brackets. */
function withBrackets(statements: Statement[]): Statement[] {
  const tokens = statements.flatMap((each) => each.tokens).filter((token) => !isSign(token, ','));
  if (tokens.length === 0 || tokens.some(({ kind }) => kind !== '(')) return statements;
  const inside = tokens.flatMap((pair): Token[] => [pair, { kind: 'sign', text: ',', line: pair.line }]);
  return [{ indent: 0, tokens: [{ kind: '[', text: '', line: 1, inside }] }];
}

class Script {
  private readonly remarks = new Remarks('');
  private readonly built: Builder[] = [];
  private readonly graphs = new Map<string, Builder>();
  /** What each variable was last given. It is null where only a run would tell. */
  private readonly variables = new Map<string, Code | null>();
  /** They are the graphs if the script builds none. */
  private readonly lists: { name: string; code: Code }[] = [];
  private readonly changed = new Map<string, number>();
  /** The variables that the function being read has made. */
  private locals?: { indent: number; names: Set<string> };
  private readonly used = new Set<Code | null | undefined>();
  private isBranch = false;
  private size = 0;

  constructor(private readonly text: string) {}

  read(): ParsedFile {
    const branches: number[] = [];
    for (const { indent, tokens } of withBrackets(statementsOf(this.text))) {
      while (branches.length > 0 && branches.at(-1)! >= indent) branches.pop();
      const [first, second] = tokens;
      if (this.locals && this.locals.indent >= indent) this.locals = undefined;
      if (first.text === 'def') this.locals ??= { indent, names: new Set() };
      if (first.kind === 'word' && /^(import|from|class)$/.test(first.text)) continue;
      if (first.kind === 'word' && BRANCHES.test(first.text) && second?.text !== '__name__')
        branches.push(indent);
      this.isBranch = branches.length > 0;
      this.statement(tokens);
    }
    if (this.built.every(({ isEmpty }) => isEmpty))
      for (const { name, code } of this.lists) {
        const line = this.changed.get(name);
        if (line !== undefined) throw notRun(`this line changes \`${name}\``, line);
        this.builder(name === 'edges' ? '' : name, '->').addEdges(code);
      }
    else
      for (const { name, code } of this.lists)
        if (!this.used.has(code))
          this.remarks.add('skipped the lists that no graph is built from: %s', name || '[…]');
    const graphs = this.built.filter(({ isEmpty }) => !isEmpty).map((builder) => builder.finish());
    if (graphs.length === 0) throw new ImportError('found no list of edges, such as `[("a", "b")]`');
    return { graphs, warnings: this.remarks.warnings() };
  }

  private readonly resolve = (code: Code): Code => {
    const value = code.length === 1 && code[0].kind === 'word' ? this.variables.get(code[0].text) : undefined;
    this.used.add(value);
    // One list may be used any number of times.
    checkLimit('cells', (this.size += 5 * (value?.[0].inside?.length ?? 0)));
    return value ?? code;
  };

  private builder(name: string, kind: EdgeKind): Builder {
    checkLimit('graphs', this.built.push(new Builder(name, kind, this.resolve, this.remarks)));
    return this.built.at(-1)!;
  }

  private statement(tokens: Code): void {
    const [first, second] = tokens;
    const at = tokens.findIndex((token) => token.kind === 'sign' && /^[-+*|&]?=$/.test(token.text));
    const value = tokens.slice(at + 1);
    const isPlain =
      isSign(tokens[at], '=') && (at === 1 || isSign(second, ':')) && !BRANCHES.test(first.text);
    if (at > 0 && value.length === 0) throw new ImportError('nothing follows the `=`', first.line);
    const name = isPlain ? first.text : '';
    const made = this.calls(tokens, name);
    if (isEdgeList(value)) this.lists.push({ name, code: value });
    if (at > 0) this.locals?.names.add(isPlain ? name : tokens[at - 1].text);
    if (isPlain) return this.assign(name, value, made);
    const graph = this.graphs.get(first.text);
    const role = ROLES.get(tokens[2]?.text);
    if (graph && role && at === 3 && isSign(tokens[at], '=') && !this.isBranch)
      return graph.addNodes(value, [], role);
    if (graph && role && (at > 0 || CHANGES_LIST.test(tokens[4]?.text)))
      throw notRun(`this line changes \`${tokens[2].text}\``, first.line);
    if (graph && at === 1) throw notRun(`this line changes \`${first.text}\``, first.line);
    if (
      (graph && at > 0 && tokens[at - 1].kind === '[') ||
      /^set_(?:node|edge)_attributes$/.test(tokens.at(-2)?.text ?? '')
    ) {
      if (mentions(tokens, 'observed') || mentions(tokens, 'latent'))
        throw notRun('this line says which nodes are latent', first.line);
      this.remarks.add('dropped the attributes that are set after their nodes or edges were added');
    }
    if (at < 0 && first.text !== 'del' && first.text !== 'for') return;
    const end = first.text === 'for' ? tokens.findIndex(({ text }) => text === 'in') : at;
    for (const token of tokens
      .slice(0, end < 0 ? undefined : end)
      .flatMap((each) => (each.kind === '(' ? each.inside! : each)))
      if (token.kind === 'word') this.forget(token);
    // As in `self.graph = DiGraph()`.
    if (made && at > 0) this.graphs.set(tokens[at - 1].text, made);
  }

  private assign(name: string, value: Code, made?: Builder): void {
    const isUpdate = mentions(value, name, 'word');
    const isFitted = /^(fit\w*|copy)$/.test(value[2]?.text);
    if (this.graphs.has(name) && !made && isUpdate) {
      if (isFitted) return;
      throw notRun(`this line changes \`${name}\``, value[0].line);
    }
    if (this.isBranch || isUpdate) this.changed.set(name, value[0].line);
    const graph =
      made ?? (value.length === 1 && value[0].kind === 'word' ? this.graphs.get(value[0].text) : undefined);
    if (graph) this.graphs.set(name, graph);
    else this.graphs.delete(name);
    this.variables.set(name, this.isBranch || isUpdate ? null : this.resolve(value));
  }

  private forget({ text, line }: Token): void {
    if (!this.variables.has(text)) return;
    this.variables.set(text, null);
    this.changed.set(text, line);
  }

  /** Follows each call in the code. Gives the graph that the code itself stands for, if it does. */
  private calls(code: Code, name: string, isRepeated = false): Builder | undefined {
    const isUnsure =
      isRepeated ||
      this.isBranch ||
      code.some(({ kind, text }) => kind === 'word' && /^(for|if|lambda)$/.test(text));
    let made: Builder | undefined;
    code.forEach((token, place) => {
      if (!token.inside) return;
      const callee = token.kind === '(' && code[place - 1]?.kind === 'word' ? code[place - 1].text : '';
      const owner = isSign(code[place - 2], '.') ? code[place - 3] : undefined;
      const graph = owner && (owner.inside ? made : this.graphs.get(owner.text));
      const isDrawing = /^(graphviz|pydot|rdflib|tf|ig|igraph)$/.test(owner?.text ?? '');
      const isClass = CLASS.test(callee) && !isDrawing;
      if ((isClass || ADDS.test(callee)) && isUnsure)
        throw notRun('a loop or a condition builds the graph', token.line);
      if (ADDS.test(callee) && owner?.kind === 'word' && this.locals?.names.has(owner.text) === false)
        throw notRun('a function adds to a graph that it did not make', token.line);
      if (isClass) made = this.construct(callee, token, name);
      else if (ADDS.test(callee)) this.add(graph ?? this.undeclared(owner), callee, token);
      else if (this.changes(callee, token, graph && owner))
        throw notRun(`\`${callee}\` changes the graph`, token.line);
      else if (owner && CHANGES_LIST.test(callee)) this.forget(owner);
      else this.calls(token.inside, '', isUnsure);
    });
    return made;
  }

  /** The `owner` is the graph whose method is called. Just after its class, any method that gives another graph counts. */
  private changes(callee: string, call: Token, owner: Token | undefined): boolean {
    if (/^add_(?:path|cycle|star)$/.test(callee)) return true;
    if (owner && (CHANGES_GRAPH.test(callee) || (owner.inside && DERIVES.test(callee)))) return true;
    if (callee.startsWith('fit')) return false;
    if (!owner && !this.graphs.has(call.inside![0]?.text)) return false;
    return itemsOf(call).some((item) =>
      /^(?:inplace=True|copy=False)$/.test(item.map(({ text }) => text).join('')),
    );
  }

  /** A few lines out of a script may leave out where the graph was made. */
  private undeclared(owner: Token | undefined): Builder {
    const name = owner?.text ?? '';
    if (owner && (owner.inside || this.variables.has(name)))
      throw notRun('this adds to a graph that other code made', owner.line);
    if (!this.graphs.has(name)) this.graphs.set(name, this.builder(name, '->'));
    return this.graphs.get(name)!;
  }

  private construct(type: string, call: Token, name: string): Builder {
    const graph = this.builder(name, CLASS.exec(type)![1] ? '--' : '->');
    for (const [key, code] of argumentsOf(call, POSITIONS.get(type) ?? ['ebunch', 'latents'])) {
      if (EDGE_LISTS.has(key)) graph.addEdges(code, [], EDGE_LISTS.get(key), type.includes('Multi'));
      else if (key === 'nodes' || ROLES.has(key)) graph.addNodes(code, [], ROLES.get(key));
      else if (key !== 'name') throw notRun(`\`${key}\` may change the graph`, code[0].line);
    }
    return graph;
  }

  private add(graph: Builder, method: string, call: Token): void {
    const positions = method === 'add_edge' ? ['u', 'v', 'weight'] : ['u'];
    const given = argumentsOf(call, positions);
    const take = (...keys: string[]): Code => {
      const key = keys.find((each) => given.has(each));
      if (!key) throw new ImportError(`\`${method}\` lacks an argument`, call.line);
      const code = given.get(key)!;
      given.delete(key);
      return code;
    };
    const first = take(
      'u',
      'u_of_edge',
      'node',
      'node_for_adding',
      'nodes',
      'nodes_for_adding',
      'ebunch',
      'ebunch_to_add',
    );
    if (method === 'add_edge') graph.edge(first, take('v', 'v_of_edge'), graph.values(given));
    else if (method === 'add_node') graph.node(first, graph.values(given));
    else if (method === 'add_nodes_from') graph.addNodes(first, graph.values(given));
    else graph.addEdges(first, graph.values(given));
  }
}
