/** A lavaan model as the graph that lavaan fits, so with the covariances that it adds by itself. */
import { edgeKey } from '../../protocol/edges';
import type { EdgeData } from '../../protocol/protocol';
import { LIMITS } from '../../syntax/limits/limits';
import { checkLimit, ImportError, type ParsedFile, withAttributes } from '../import/reader';
import { Remarks } from '../import/text-cursor';
import type { ViewData } from '../view-data';
import { covarying, latentsOf, pairCount, pairsOf } from './defaults';
import { opensWithFormula } from './detect';
import { parseScript } from './script';
import { type Model, parseModel } from './syntax';

export function readLavaan(text: string): ParsedFile {
  const script = opensWithFormula(text) ? undefined : parseScript(text);
  const sources = script?.models.length ? script.models : [{ text, line: 1, name: '' }];
  const remarks = new Remarks(text);
  // Which call fits which model is the code's business, and more edges never add a separation.
  const option = /\b(?:lavaan(?=\s*\()|orthogonal[._\w]*|auto[._]cov[._\w]*)/.exec(script?.code ?? '')?.[0];
  let size = 0;
  const graphs = sources.map(({ text, line, name = '' }) => {
    const graph = graphOf(name, parseModel(text, line), remarks);
    checkLimit('items', (size += graph.edges.length));
    return graph;
  });
  if (option && graphs.some(({ edges }) => edges.some(({ attributes }) => attributes?.lavaan)))
    remarks.add('the script uses %s, with which lavaan may leave out some of the added covariances', option);
  return { graphs, warnings: remarks.warnings() };
}

function graphOf(name: string, { rows, zeros, hasConstraints }: Model, remarks: Remarks): ViewData {
  if (rows.length === 0) throw new ImportError('found no formula, such as `y ~ x`');
  const names = new Set(rows.flatMap(({ left, right }) => `${left}:${right}`.split(':')).filter(Boolean));
  checkLimit('nodes', names.size);
  // One parameter may be written several times, each with a modifier.
  const parameters = new Map<string, { edge: EdgeData; fixed?: readonly number[]; label?: string }>();
  for (const { left, operator, right, ...modifiers } of rows) {
    if (right === '' || (operator === '~~' && left === right)) continue;
    const [from, to] = operator === '=~' || operator === '~~' ? [left, right] : [right, left];
    const edge: EdgeData = { from, kind: operator === '~~' ? '<->' : '->', to };
    parameters.set(edgeKey(edge), { ...parameters.get(edgeKey(edge)), edge, ...modifiers });
    if (operator === '<~')
      remarks.add(
        "read %s as latent and caused by its parts, which may covary with all other exogenous variables: lavaan's versions differ on that",
        left,
      );
  }
  const edges = new Map<string, EdgeData>();
  for (const { edge, fixed, label } of parameters.values()) {
    if (fixed?.every((value) => value === 0) || (label && zeros.has(label))) continue;
    if (fixed?.includes(0))
      remarks.add('kept %s, which is zero in some groups only', `${edge.from} ${edge.kind} ${edge.to}`);
    const product = [edge.from, edge.to].find((end) => end.includes(':'));
    if (product) {
      remarks.add(
        'a product such as %s is no node: its variables point at what it predicts, and its other paths are dropped',
        product,
      );
      if (edge.kind !== '->' || edge.to.includes(':')) continue;
      for (const from of edge.from.split(':'))
        if (!edges.has(edgeKey({ ...edge, from }))) edges.set(edgeKey({ ...edge, from }), { ...edge, from });
      continue;
    }
    const attributes = new Map(label ? [['label', label]] : []);
    if (new Set(fixed).size === 1) attributes.set('weight', String(fixed![0]));
    edges.set(edgeKey(edge), withAttributes(edge, attributes));
  }
  if (hasConstraints) remarks.add('dropped the constraints, which a graph cannot state');

  const { predictors, factors, outcomes } = covarying(rows);
  for (const group of [predictors, factors, outcomes]) {
    if (pairCount(group) > LIMITS.edges)
      throw new ImportError(
        `lavaan lets all pairs of ${group.length.toLocaleString('en-US')} exogenous variables or final outcomes covary, which is past the limit of ${LIMITS.edges.toLocaleString('en-US')} edges in a graph`,
      );
    for (const [from, to] of pairsOf(group)) {
      const edge: EdgeData = { from, kind: '<->', to, attributes: { lavaan: 'default' } };
      if (parameters.has(edgeKey(edge))) continue;
      edges.set(edgeKey(edge), edge);
      remarks.add(
        'added %s, as lavaan\'s `sem()` lets exogenous variables covary, and final outcomes too: delete those edges with `lavaan = "default"` that you rule out',
        `${from} <-> ${to}`,
      );
    }
  }
  const latents = latentsOf(rows);
  const nodes = Array.from(names, (name) => ({ name, roles: latents.has(name) ? ['latent' as const] : [] }));
  return { name, kind: 'graph', nodes, edges: [...edges.values()], experiments: [] };
}
