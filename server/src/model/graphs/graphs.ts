// Builds each graph from its statements and its parent, reuses the unchanged ones, and warns of likely mistakes.
import { limitError, LIMITS } from '../../syntax/limits/limits';
import { spanOf } from '../../syntax/tree';
import { BuiltGraph, readStatements } from './declared-graph';
import type { Budget } from './builder';
import { copyExperiments, copyGraph } from '../files/copy';
import { checkHiddenNodes } from './hidden-nodes';
import type { ParsedText } from '../edits/layout';
import { checkLikelyTypos } from './likely-typo';
import { lineagesOf } from './lineage';
import type { DeclaredGraph } from '../model';
import { ownExperiments } from '../experiments/own-experiments';
import { type Report, show } from '../report';
import { checkRoleOnly } from './role-only';
import { GraphContents } from './contents';
import { byName, type GraphSource } from './sources';
import { checkStrays } from './strays';

export function buildGraphs(
  file: ParsedText,
  sources: readonly GraphSource[],
  previous: readonly DeclaredGraph[],
  report: Report,
): BuiltGraph[] {
  const earlier = byName(previous.filter((graph) => graph instanceof BuiltGraph));
  const built = new Map<GraphSource, BuiltGraph>();
  const budget = { left: LIMITS.expanded };
  for (const [source, { parent, variants }] of lineagesOf(sources, report)) {
    const graph = source.from
      ? buildCopy(source, earlier.get(source.name), report, budget)
      : buildGraph(source, parent && built.get(parent), earlier.get(source.name), report, budget);
    graph.inheritable = graph.parent?.inheritable !== false && variants * sizeOf(graph) <= budget.left;
    built.set(source, graph);
  }
  const parentsFirst = [...built.values()];
  checkRoleOnly(file, parentsFirst, checkStrays(file, parentsFirst, report), report);
  return sources.map((source) => built.get(source) as BuiltGraph);
}

const sizeOf = ({ contents, experiments }: BuiltGraph): number =>
  contents.nodeCount + contents.writtenEdges + experiments.length;

function buildGraph(
  source: GraphSource,
  parent: BuiltGraph | undefined,
  previous: BuiltGraph | undefined,
  report: Report,
  budget: Budget,
): BuiltGraph {
  const errors = report.errors;
  const inherited = parent && canInherit(source, parent, report, budget) ? parent : undefined;
  // Without all that it inherits, a fault found in its statements may be no fault.
  const unsound = (source.parent !== undefined && !inherited) || parent?.broken === true;
  const { body } = source;
  const invalid =
    source.broken ||
    (!body.digest && body.statements.some((each) => each.kind === 'invalid' || each.kind === 'claim'));
  const [reported, count] = [report.diagnostics.length, report.count];

  const kept = !unsound && !invalid && previous && isUnchanged(previous, source, parent, budget);
  const graph = kept
    ? new BuiltGraph(source, parent, previous.contents)
    : buildAfresh(source, parent, inherited, previous, report, budget);
  budget.left -= graph.contents.cost;
  graph.experiments = ownExperiments(graph, source, inherited?.experiments ?? [], report);
  if (parent?.kind === 'pag' && source.kind !== 'pag' && graph.builder.edges.hasCircles()) {
    const message = `${show(source.name)} inherits edges with a circle, which only a pag can hold`;
    report.error('inherited-circle', source.nameSpan, message, {
      hint: 'Remove each of them, or make this a pag.',
    });
  }
  if (!unsound && !invalid) {
    const { searches } = report.speller;
    if (!kept) {
      checkHiddenNodes(graph, source, report);
      checkLikelyTypos(graph, source, report);
    }
    // What the speller finds depends on how much the rest of the file has asked of it.
    graph.reusable =
      report.count === count && report.speller.searches === searches && graph.roleOnly.size === 0;
  } else {
    const names = source.body.statements.flatMap((each) => (each.kind === 'invalid' ? each.names : []));
    graph.unread = unsound || source.broken ? 'all' : new Set(names.map(({ text }) => text));
    report.retract(reported, ['unknown-node', 'nothing-to-remove']);
  }
  graph.broken = unsound || invalid || report.errors > errors;
  return graph;
}

function buildCopy(
  source: GraphSource,
  previous: BuiltGraph | undefined,
  report: Report,
  budget: Budget,
): BuiltGraph {
  const { origin } = source;
  if (!origin) return buildGraph({ ...source, broken: true }, undefined, undefined, report, budget);
  const size = origin.graph.structure.graph.size + origin.graph.edges.length;
  if (size > budget.left) {
    report.add(limitError(origin.span, LIMITS.expanded, 'nodes and edges in a file'));
    return buildCopy({ ...source, origin: undefined }, undefined, report, budget);
  }
  budget.left -= size;
  const errors = report.errors;
  const kept = previous?.origin?.graph === origin.graph && previous.kind === source.kind;
  const builder = kept ? previous.builder : copyGraph(source.name, origin, report);
  const contents = kept ? previous.contents : new GraphContents(source.kind, builder, builder.edges.length);
  if (previous && !kept) contents.reuse(previous.contents);
  const graph = new BuiltGraph(source, undefined, contents, builder);
  graph.experiments = ownExperiments(graph, source, copyExperiments(origin), report);
  graph.broken = source.broken || report.errors > errors;
  return graph;
}

const isUnchanged = (
  previous: BuiltGraph,
  { body }: GraphSource,
  parent: BuiltGraph | undefined,
  budget: Budget,
): boolean =>
  previous.reusable &&
  body.digest !== undefined &&
  body.digest === previous.source.body.digest &&
  parent?.contents === previous.parent?.contents &&
  previous.contents.cost <= budget.left;

function buildAfresh(
  source: GraphSource,
  parent: BuiltGraph | undefined,
  inherited: BuiltGraph | undefined,
  previous: BuiltGraph | undefined,
  report: Report,
  { left }: Budget,
): BuiltGraph {
  const budget = { left };
  const builder = readStatements(source, inherited?.builder, report, budget);
  const contents = new GraphContents(source.kind, builder, left - budget.left);
  if (previous) contents.reuse(previous.contents);
  return new BuiltGraph(source, parent, contents, builder);
}

function canInherit(source: GraphSource, parent: BuiltGraph, report: Report, budget: Budget): boolean {
  // The limit is reported once, where the line of variants passed it.
  if (parent.parent?.inheritable === false) return false;
  const span = spanOf(source.parent ?? source.nameSpan);
  if (!parent.inheritable || sizeOf(parent) > budget.left) {
    report.add(limitError(span, LIMITS.expanded, 'nodes and edges in a file'));
    return false;
  }
  // The nodes are charged with the graph's own.
  budget.left -= parent.contents.writtenEdges + parent.experiments.length;
  return true;
}
