// The one place that says what each name in the text stands for. Navigation, hover and colours all ask here.
import { memo } from '../../base/memo';
import { graphWords, termsOf } from '../../syntax/claim-parts';
import type { Span } from '../../syntax/diagnostic';
import type {
  Block,
  ClaimStatement,
  ExperimentSyntax,
  LayoutBlock,
  Statement,
  Target,
  TermSyntax,
  Word,
} from '../../syntax/tree';
import { isClaim, mentionsIn, touches } from '../../syntax/tree';
import { asksData } from '../data/claims';
import { canTarget, takesExperiments } from '../experiments/experiments';
import type { DeclaredGraph, Model } from '../model';
import { byName, MAIN } from '../graphs/sources';
import { isExperiment } from '../experiments/under';

/** One place where the text names something. */
export type Occurrence =
  /** `graphs` are those that the statement speaks of, whether or not they have the node. */
  | {
      readonly kind: 'node';
      readonly word: Word;
      readonly graphs: readonly DeclaredGraph[];
      readonly inGraph: boolean;
    }
  | {
      readonly kind: 'graph' | 'setting' | 'alias';
      readonly word: Word;
      readonly declares: boolean;
      /** The graph or the setting itself, or what holds the experiment. Undefined for an unknown name. */
      readonly owner: Owner | undefined;
    };

/** A setting is its block. An `as` name belongs to a setting, a claim or else the file. */
type Owner = DeclaredGraph | Block | ClaimStatement | 'file';

export const isSetting = ({ header }: Block): boolean => header.keyword.text === 'setting';

const directory = memo((model: Model) => {
  const blocks = model.tree.items.filter((item) => item.kind === 'block');
  const headed = new Set(blocks.map(({ header }) => header.name?.start));
  const settings = new Map<string | undefined, Block>();
  for (const block of blocks.filter(isSetting).reverse()) settings.set(block.header.name?.text, block);
  return {
    graphs: byName(model.graphs),
    byStart: new Map(model.graphs.map((graph) => [graph.nameSpan.start, graph])),
    main: model.graphs.find(({ name, nameSpan }) => name === MAIN && !headed.has(nameSpan.start)),
    settings,
  };
});

/** The graph to which a block's statements belong, or with no block, those at the top level. */
export function graphOf(model: Model, block: Block | undefined): DeclaredGraph | undefined {
  if (block && isSetting(block)) return undefined;
  const name = block?.header.name;
  return name ? directory(model).byStart.get(name.start) : directory(model).main;
}

export const settingBlock = (model: Model, name: string): Block | undefined =>
  directory(model).settings.get(name);

export const experimentsIn = ({ statements }: Block): ExperimentSyntax[] =>
  statements.flatMap((statement) => (statement.kind === 'intervention' ? statement.experiments : []));

/** The graphs that all these experiments fit. If there is none, those that they seem to be meant for. */
export const graphsUnder = (model: Model, experiments: readonly ExperimentSyntax[]): DeclaredGraph[] =>
  graphsFor(
    model,
    experiments.flatMap(({ target }) => target.names),
  );

function graphsFor({ graphs }: Model, names: readonly Word[]): DeclaredGraph[] {
  if (names.length === 0) return [];
  const fitting = graphs.filter(
    (graph) => takesExperiments(graph) && names.every(({ text }) => canTarget(graph, text)),
  );
  if (fitting.length > 0) return fitting;
  return graphs.filter(({ structure }) => names.some(({ text }) => structure.has(text)));
}

/** The graphs that a layout reaches and that have the node. */
export const graphsPlacing = ({ layouts }: Model, layout: LayoutBlock, { text }: Word): DeclaredGraph[] =>
  layouts.graphsOf(layout).filter(({ structure }) => structure.has(text));

export function graphsOfClaim(model: Model, claim: ClaimStatement): readonly DeclaredGraph[] {
  if (!claim.graph) return model.graphs.length === 1 ? model.graphs : [];
  return graphWords(claim).flatMap(({ text }) => directory(model).graphs.get(text) ?? []);
}

/** The graphs that have the node. What `remove` names may be left only in the parent of the statement's graph. */
export function graphsWith({ word, graphs, inGraph }: Occurrence & { kind: 'node' }): DeclaredGraph[] {
  const has = ({ structure }: DeclaredGraph): boolean => structure.has(word.text);
  const own = graphs.filter(has);
  return own.length > 0 || !inGraph ? own : graphs.flatMap(({ parent }) => parent ?? []).filter(has);
}

/**
 * The names that pass the test, in source order. Those of a broken statement are a best guess. Only statements that
 * touch `within` are read.
 */
export function occurrences(
  model: Model,
  wanted: (word: Word) => boolean,
  within: Span = { start: 0, end: Infinity },
): Occurrence[] {
  const walk = new Walk(model, wanted, within);
  for (const item of model.tree.items) {
    if (!touches(item, within)) continue;
    if (item.kind === 'block') walk.block(item);
    else walk.topLevel(item);
  }
  for (const layout of model.tree.layouts) if (touches(layout, within)) walk.layout(layout);
  return walk.found.sort((a, b) => a.word.start - b.word.start);
}

class Walk {
  readonly found: Occurrence[] = [];

  constructor(
    private readonly model: Model,
    private readonly wanted: (word: Word) => boolean,
    private readonly within: Span,
  ) {}

  block(block: Block): void {
    const { name, parent } = block.header;
    const graph = graphOf(this.model, block);
    if (isSetting(block)) this.add('setting', name, true, block);
    else this.add('graph', name, true, graph);
    this.graph(parent);
    const graphs = graph ? [graph] : graphsUnder(this.model, experimentsIn(block));
    for (const statement of block.statements)
      if (touches(statement, this.within)) this.statement(statement, graphs, graph ? 'file' : block);
  }

  layout(layout: LayoutBlock): void {
    for (const word of layout.header.graphs) this.graph(word);
    for (const word of layout.lines.flatMap(({ nodes }) => nodes).filter(this.wanted))
      this.nodes([word], graphsPlacing(this.model, layout, word));
  }

  topLevel(statement: Statement): void {
    const { main } = directory(this.model);
    if (statement.kind === 'invalid' && statement.subject === 'experiment')
      return this.nodes(statement.names, graphsFor(this.model, statement.names));
    if (statement.kind !== 'intervention' || statement.remove)
      return this.statement(statement, main ? [main] : [], 'file');
    for (const { target, alias } of statement.experiments) {
      if (target.names.some(this.wanted)) this.nodes(target.names, graphsFor(this.model, target.names));
      this.add('alias', alias, true, 'file');
    }
  }

  private statement(statement: Statement, graphs: readonly DeclaredGraph[], owner: Owner): void {
    const inGraph = owner === 'file';
    switch (statement.kind) {
      case 'declaration':
        return this.nodes(mentionsIn(statement), graphs, inGraph);
      case 'intervention':
        return this.experiments(statement.experiments, !statement.remove, graphs, owner);
      case 'claim':
        return asksData(statement, this.model.graphs) ? this.dataClaim(statement) : this.claim(statement);
      case 'data':
        return this.inData(statement.under);
      case 'invalid':
        if (statement.subject === 'data') return;
        return isClaim(statement)
          ? this.brokenClaim(statement.names)
          : this.nodes(statement.names, graphs, inGraph);
    }
  }

  private experiments(
    list: readonly ExperimentSyntax[],
    declares: boolean,
    graphs: readonly DeclaredGraph[],
    owner: Owner,
  ): void {
    for (const { target, alias } of list) {
      this.nodes(target.names, graphs, owner === 'file');
      this.add('alias', alias, declares, owner);
    }
  }

  private claim(claim: ClaimStatement): void {
    const { body, under, cut } = claim;
    const graphs = graphsOfClaim(this.model, claim);
    for (const word of graphWords(claim)) this.graph(word);
    for (const term of termsOf(body)) {
      if ('target' in term) this.nodes(term.target.names, graphs);
      else if (this.wanted(term)) {
        const owner = this.aliasOwner(term.text, claim, graphs.at(0));
        if (owner) this.add('alias', term, false, owner);
        else this.nodes([term], graphs);
      }
    }
    if (cut && 'names' in cut) this.nodes(cut.names, graphs);
    for (const word of [under?.setting, ...(under?.named ?? []).map(({ name }) => name), cut]) {
      if (!word || !('text' in word) || !this.wanted(word)) continue;
      const isAlone = word === under?.setting;
      const setting = isAlone ? settingBlock(this.model, word.text) : undefined;
      const owner = isExperiment(this.model, word.text) ? 'file' : undefined;
      if (setting || (isAlone && !owner)) this.add('setting', word, false, setting);
      else this.add('alias', word, false, owner);
    }
    this.experiments(under?.experiments ?? [], true, graphs, claim);
  }

  private dataClaim({ body, under, cut }: ClaimStatement): void {
    const listed = (under?.experiments ?? []).map(({ target }) => target);
    const named = (under?.named ?? []).map(({ name }) => name);
    for (const each of [...termsOf(body), under?.setting, ...listed, ...named, cut]) this.inData(each);
  }

  /** A name that is neither an experiment's nor a node's is a column's, which this file does not declare. */
  private inData(part: TermSyntax | Target | undefined): void {
    if (!part) return;
    if (!('text' in part)) {
      const { names } = 'target' in part ? part.target : part;
      if (names.some(this.wanted)) this.nodes(names, graphsFor(this.model, names));
    } else if (isExperiment(this.model, part.text)) this.add('alias', part, false, 'file');
    else if (this.wanted(part)) {
      const graphs = this.model.graphs.filter(({ structure }) => structure.has(part.text));
      if (graphs.length > 0) this.nodes([part], graphs);
    }
  }

  /** Undefined unless the name stands for an experiment in this claim. */
  private aliasOwner(
    name: string,
    claim: ClaimStatement,
    graph: DeclaredGraph | undefined,
  ): Owner | undefined {
    if (graph && graph.structure.has(name)) return undefined;
    const { under } = claim;
    const declares = (list: readonly ExperimentSyntax[]): boolean =>
      list.some(({ alias }) => alias?.text === name);
    if (under?.experiments && declares(under.experiments)) return claim;
    const setting = under?.setting && settingBlock(this.model, under.setting.text);
    if (setting) return declares(experimentsIn(setting)) ? setting : undefined;
    if (under?.experiments && !under.named.some((each) => each.name.text === name)) return undefined;
    return isExperiment(this.model, name) ? 'file' : undefined;
  }

  private brokenClaim(names: readonly Word[]): void {
    const { graphs } = directory(this.model);
    const [first, second] = names;
    const hasColon = second !== undefined && this.model.text.slice(first.end, second.start).includes(':');
    const heads = names.slice(0, hasColon ? 1 : 2).filter(({ text }) => graphs.has(text));
    const named = heads.flatMap(({ text }) => graphs.get(text) ?? []);
    const about = this.model.graphs.length === 1 ? this.model.graphs : named;
    for (const word of names.filter(this.wanted)) {
      const isNode = about.some(({ structure }) => structure.has(word.text));
      const setting = settingBlock(this.model, word.text);
      if (heads.includes(word) || (!isNode && graphs.has(word.text))) this.graph(word);
      else if (!isNode && setting) this.add('setting', word, false, setting);
      else if (!isNode && isExperiment(this.model, word.text)) this.add('alias', word, false, 'file');
      else this.nodes([word], about);
    }
  }

  private nodes(words: readonly Word[], graphs: readonly DeclaredGraph[], inGraph = false): void {
    for (const word of words) if (this.wanted(word)) this.found.push({ kind: 'node', word, graphs, inGraph });
  }

  private graph(word: Word | undefined): void {
    if (word) this.add('graph', word, false, directory(this.model).graphs.get(word.text));
  }

  private add(
    kind: 'graph' | 'setting' | 'alias',
    word: Word | undefined,
    declares: boolean,
    owner: Owner | undefined,
  ): void {
    if (word && this.wanted(word)) this.found.push({ kind, word, declares, owner });
  }
}
