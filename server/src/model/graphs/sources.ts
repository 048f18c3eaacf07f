import type { Span } from '../../syntax/diagnostic';
import { limitError, LIMITS } from '../../syntax/limits/limits';
import { bareNameEnd } from '../../syntax/text/names';
import type {
  Block,
  ClaimStatement,
  DataStatement,
  FromClause,
  Intervention,
  InvalidStatement,
  Statement,
  Tree,
  Word,
} from '../../syntax/tree';
import { spanOf } from '../../syntax/tree';
import { reportInBlock } from '../data/misplaced';
import type { GraphKind, Origin } from '../model';
import { type Report, show } from '../report';

/** The text of one graph. That of `main` may be spread over the file. */
export interface GraphSource {
  /** Of the whole file. */
  readonly text: string;
  readonly name: string;
  readonly kind: GraphKind;
  span: Span;
  readonly nameSpan: Span;
  readonly parent: Word | undefined;
  /** Its block, or all the parts of `main`. */
  readonly body: Pick<Block, 'statements' | 'digest'>;
  readonly from?: FromClause;
  /** What `from` reads, unless it has an error or is still being read. */
  origin?: Origin;
  broken: boolean;
}

/** A file's statements, sorted by what they belong to. */
export interface Sources {
  readonly graphs: GraphSource[];
  readonly settings: Block[];
  readonly interventions: Intervention[];
  readonly claims: (ClaimStatement | InvalidStatement)[];
  /** With those that stand in a block, which are errors. */
  readonly data: (DataStatement | InvalidStatement)[];
  /** Something that may have been meant as a top-level experiment could not be read as one. */
  lostExperiment: boolean;
}

export const MAIN = 'main';

const isExperiment = (statement: Statement): boolean =>
  statement.kind === 'intervention' || (statement.kind === 'invalid' && statement.subject === 'experiment');

export function sortSources(text: string, tree: Tree, report: Report): Sources {
  const sources: Sources = {
    graphs: [],
    settings: [],
    interventions: [],
    claims: [],
    data: [],
    lostExperiment: tree.truncated,
  };
  const mainStatements: Statement[] = [];
  let main: GraphSource | undefined;
  let unreadable = false;

  const extendMain = (part: Span, kind: GraphKind, nameSpan: () => Span): GraphSource => {
    if (!main) {
      const [span, body] = [spanOf(part), { statements: mainStatements, digest: undefined }];
      main = {
        text,
        name: MAIN,
        kind,
        span,
        nameSpan: nameSpan(),
        parent: undefined,
        body,
        broken: false,
      };
      sources.graphs.push(main);
    } else if (main.kind !== kind && !main.broken) {
      const message = `graphs without a name form one graph, ${MAIN}, which is a ${main.kind}: give this ${kind} a name`;
      report.duplicate(nameSpan(), message, main.nameSpan);
      main.broken = true;
    }
    main.span = spanOf(main.span, part);
    return main;
  };

  const addBlock = (block: Block): void => {
    const { header, digest, broken } = block;
    const { keyword, name, parent } = header;
    for (const statement of digest ? [] : block.statements) {
      if (statement.kind === 'data' || (statement.kind === 'invalid' && statement.subject === 'data'))
        sources.data.push(statement);
      if (statement.kind === 'data') reportInBlock(text, statement, block, report);
      if (statement.kind !== 'claim') continue;
      report.error('syntax', statement.keyword, 'a claim stands outside any block', {
        hint: 'Move it below the closing brace.',
      });
    }
    if (block.endUnknown && block.statements.some(isExperiment)) sources.lostExperiment = true;
    if (keyword.text === 'setting') {
      sources.settings.push(block);
    } else if (name) {
      const [span, nameSpan] = [spanOf(block), spanOf(name)];
      sources.graphs.push({
        text,
        name: name.text,
        kind: keyword.text,
        span,
        nameSpan,
        parent,
        body: block,
        from: header.from,
        broken,
      });
    } else {
      const graph = extendMain(block, keyword.text, () => spanOf(keyword));
      graph.broken ||= broken;
      for (const statement of block.statements) mainStatements.push(statement);
    }
  };

  for (const item of tree.items) {
    if (item.kind === 'block') addBlock(item);
    else if (item.kind === 'intervention' && !item.remove) sources.interventions.push(item);
    else if (item.kind === 'data' || (item.kind === 'invalid' && item.subject === 'data'))
      sources.data.push(item);
    else if (item.kind === 'claim') sources.claims.push(item);
    else if (item.kind !== 'invalid' || item.subject === 'edge') {
      extendMain(item, 'graph', () => firstToken(text, item));
      mainStatements.push(item);
    } else if (item.subject === 'experiment') sources.lostExperiment = true;
    else if (item.subject === 'unknown') unreadable = true;
    else sources.claims.push(item);
  }
  if (main && unreadable) main.broken = true;
  limitApplications(sources, report);
  if (tree.truncated) for (const graph of sources.graphs) graph.broken = true;
  markDuplicates(sources.graphs, report);
  return sources;
}

function limitApplications(sources: Sources, report: Report): void {
  let applications = 0;
  for (const statement of [
    sources.interventions,
    ...sources.settings.map(({ statements }) => statements),
  ].flat()) {
    if (statement.kind === 'intervention')
      applications += statement.experiments.length * sources.graphs.length;
    if (applications <= LIMITS.applications) continue;
    report.add(
      limitError(spanOf(statement), LIMITS.applications, 'pairs of a graph and a shared experiment'),
    );
    sources.interventions.length = sources.settings.length = 0;
    sources.lostExperiment = true;
    return;
  }
}

function firstToken(text: string, statement: Statement): Span {
  const { start } = statement;
  if (statement.kind === 'declaration' && statement.first.start === start && 'text' in statement.first) {
    return spanOf(statement.first);
  }
  return { start, end: Math.max(bareNameEnd(text, start), start + 1) };
}

/** Both are broken, since a claim could mean either. */
function markDuplicates(graphs: readonly GraphSource[], report: Report): void {
  const firsts = byName(graphs);
  for (const graph of graphs) {
    const first = firsts.get(graph.name)!;
    if (first === graph) continue;
    report.duplicate(graph.nameSpan, `there is already a graph called ${show(graph.name)}`, first.nameSpan);
    first.broken = graph.broken = true;
  }
}

/** The first of each name. */
export function byName<Item extends { readonly name: string }>(items: readonly Item[]): Map<string, Item> {
  const named = new Map<string, Item>();
  for (const item of items) if (!named.has(item.name)) named.set(item.name, item);
  return named;
}
