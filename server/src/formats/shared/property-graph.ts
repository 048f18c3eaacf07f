/** What GraphML and node-link JSON share: nodes and links with named values, which carry what only we have. */
import { EDGE_KINDS, hasCircle } from '../../protocol/edges';
import type { EdgeData, NodeData } from '../../protocol/protocol';
import { OWN } from '../dot/attributes';
import { kindOfDrawing, takeLatent } from '../import/drawn-graph';
import { ImportError, inOrder, withAttributes } from '../import/reader';
import type { Remarks } from '../import/text-cursor';
import { numbering, type ViewData, type Warn } from '../view-data';
import { BLOCK_KINDS, writtenKind } from './block-kind';
import { warnOfExperiments } from './dropped';
import { namer } from './renaming';
import { bothWays, isMutual, withoutOpposedSigns, withSign } from './signs';

export type Values = Map<string, string>;

export type WrittenValues = ReadonlyMap<string, string>;

export interface PropertyGraph<Held = Values> {
  readonly values: Held;
  readonly nodes: { readonly id: string; readonly values: Held }[];
  readonly links: {
    readonly source: string;
    readonly target: string;
    readonly directed: boolean;
    readonly values: Held;
  }[];
}

const DIRECTION = `${OWN.prefix}direction`;
/** Keys that the formats, NetworkX or our reader take for their own. */
const RESERVED = /^(id|source|target|key|observed|cgraph_.*)$/;

/** Most nodes and edges have none, and share this. */
const NO_VALUES: WrittenValues = new Map();

function valuesOf(attributes: NodeData['attributes'], ownKey: string, own: string | false): WrittenValues {
  if (!attributes && !own) return NO_VALUES;
  const values = new Map(own ? [[ownKey, own]] : []);
  for (const key in attributes) values.set(RESERVED.test(key) ? OWN.attribute + key : key, attributes[key]);
  return values;
}

export function toPropertyGraph(format: string, view: ViewData, warn: Warn): PropertyGraph<WrittenValues> {
  warnOfExperiments(format, view, warn);
  if (view.edges.some(({ kind }) => kind !== '->'))
    warn(
      `${format} has one kind of edge, so other programs see each as an arrow unless they read its \`${OWN.kind}\`.`,
    );
  const values = new Map([
    ['name', view.name],
    [OWN.kind, writtenKind(view)],
  ]);
  if (view.direction) values.set(DIRECTION, view.direction);
  return {
    values,
    nodes: view.nodes.map(({ name, roles, attributes }) => ({
      id: name,
      values: valuesOf(attributes, OWN.roles, roles.join(' ')),
    })),
    links: view.edges.map(({ from, kind, to, attributes }) => ({
      source: from,
      target: to,
      directed: true,
      values: valuesOf(attributes, OWN.kind, kind !== '->' && kind),
    })),
  };
}

export function fromPropertyGraph(graph: PropertyGraph, remarks: Remarks): ViewData {
  const stated = BLOCK_KINDS.find((kind) => kind === graph.values.get(OWN.kind));
  const names = namesOf(graph, stated !== undefined, remarks);
  const nodes = graph.nodes.map(({ id, values }): NodeData => {
    const name = names.get(id)!;
    const roles = values.get(OWN.roles)?.split(' ') ?? [];
    if (!stated) tidy(name, values);
    if ((!stated || values.has('observed')) && takeLatent(name, values, remarks)) roles.push('latent');
    return withAttributes({ name, roles: inOrder(roles) }, usersOwn(values));
  });
  const nameOf = (id: string): string => {
    const name = names.get(id);
    if (name !== undefined) return name;
    throw new ImportError(`an edge ends at \`${id.slice(0, 60)}\`, which is not among the nodes`);
  };
  let edges: readonly EdgeData[] = graph.links.map(({ source, target, directed, values }) => {
    const isArrow = directed && (stated !== undefined || !isMutual(values.get('interaction')));
    const written = values.get(OWN.kind) || (isArrow ? '->' : '--');
    const kind = EDGE_KINDS.find((each) => each === written);
    if (!kind) throw new ImportError(`an edge's \`${OWN.kind}\` must be one of ${EDGE_KINDS.join(', ')}`);
    if (!stated) for (const key of CYTOSCAPE) values.delete(key);
    return withAttributes({ from: nameOf(source), kind, to: nameOf(target) }, usersOwn(values));
  });
  let kind = edges.some(hasCircle) ? 'pag' : stated;
  if (!stated) edges = withoutOpposedSigns(edges.map(withSign), remarks);
  if (!kind && edges.some(({ attributes }) => attributes?.sign ?? attributes?.interaction))
    [kind, edges] = ['graph', bothWays(edges, remarks)];
  const direction = (['down', 'right'] as const).find((each) => each === graph.values.get(DIRECTION));
  return {
    name: graph.values.get('name') ?? '',
    kind: kind ?? kindOfDrawing(edges, numbering(nodes, edges), remarks),
    ...(direction && { direction }),
    nodes,
    edges,
    experiments: [],
  };
}

/** Cytoscape's own bookkeeping. */
const CYTOSCAPE = ['SUID', 'selected', 'shared name', 'shared interaction'];
const NAME_KEYS = ['name', 'label', 'Label', 'shared name'];

/** igraph, Cytoscape and yEd number their nodes, and keep the names beside the numbers. */
function namesOf({ nodes }: PropertyGraph, isOurs: boolean, remarks: Remarks): Map<string, string> {
  const isNumbered = !isOurs && nodes.every(({ id }) => /^n?\d+(::n\d+)*$/.test(id));
  const wanted = nodes.map(
    ({ id, values }) =>
      (isNumbered &&
        NAME_KEYS.map((key) =>
          values
            .get(key)
            ?.trim()
            .replace(/\s*\n\s*/g, ' '),
        ).find(Boolean)) ||
      id,
  );
  const free = namer(wanted);
  const [names, taken] = [new Map<string, string>(), new Set<string>()];
  nodes.forEach(({ id }, place) => {
    if (names.has(id)) throw new ImportError(`two nodes have the id \`${id.slice(0, 60)}\``);
    const name = taken.has(wanted[place]) ? free(wanted[place]) : wanted[place];
    if (name !== wanted[place]) remarks.add('some nodes share a name, so the later ones are called %s', name);
    taken.add(name);
    names.set(id, name);
  });
  return names;
}

function tidy(name: string, values: Values): void {
  for (const key of CYTOSCAPE) values.delete(key);
  for (const key of NAME_KEYS) if (values.get(key)?.replace(/\s+/g, ' ').trim() === name) values.delete(key);
}

const usersOwn = (values: Values): Values =>
  new Map(
    [...values]
      .filter(([key]) => key.startsWith(OWN.attribute) || !key.startsWith(OWN.prefix))
      .map(([key, value]) => [key.startsWith(OWN.attribute) ? key.slice(OWN.attribute.length) : key, value]),
  );
