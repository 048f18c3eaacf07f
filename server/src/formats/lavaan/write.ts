/** A graph as lavaan's model syntax, from which `sem()` fits these edges and no others. */
import { pairKey } from '../../protocol/edges';
import { LIMITS } from '../../syntax/limits/limits';
import { hasFeedback } from '../shared/block-kind';
import { warnOfAllButEdges } from '../shared/dropped';
import { renameFor } from '../shared/renaming';
import type { ViewData, Warn } from '../view-data';
import { covarying, pairCount, pairsOf } from './defaults';
import type { Row } from './syntax';

const RESERVED =
  /^(?:if|else|repeat|while|function|for|in|next|break|TRUE|FALSE|NULL|Inf|NaN|NA(?:_[a-z]+_)?)$/;

/** lavaan takes R's plain names, and has no quotes. */
function repair(name: string): string {
  const text = name.replace(/[^\p{L}\p{Nd}._]/gu, '_');
  return RESERVED.test(text) ? `${text}_` : /^\p{L}/u.test(text) ? text : `X${text}`;
}

export function writeLavaan(view: ViewData, warn: Warn): string {
  const nameOf = renameFor('lavaan', view.nodes, repair, warn);
  const nodes = view.nodes.map((node) => ({ ...node, name: nameOf(node.name) }));
  const edges = view.edges.map((edge) => ({ ...edge, from: nameOf(edge.from), to: nameOf(edge.to) }));
  const other = edges.find(({ kind }) => kind !== '->' && kind !== '<->');
  if (other)
    throw new RangeError(
      `lavaan has no \`${other.kind}\` edge: export a graph with only \`->\` and \`<->\`.`,
    );
  if (nodes.some(({ roles }) => roles.includes('selection')))
    throw new RangeError('lavaan has no selection nodes, and without them the graph has other separations.');
  const others = nodes.map((node) => ({ ...node, roles: node.roles.filter((role) => role !== 'latent') }));
  warnOfAllButEdges('lavaan', { ...view, nodes: others }, [], warn);
  if (view.kind !== 'lmg' && hasFeedback(edges))
    warn('A linear model with feedback obeys d-separation, which may find more independencies.');
  const latents = new Set(nodes.filter(({ roles }) => roles.includes('latent')).map(({ name }) => name));

  const paths = edges.map(({ from, kind, to }): Row => {
    if (kind === '<->') return { left: from, operator: '~~', right: to };
    const isLoading = latents.has(from) && !latents.has(to);
    return isLoading ? { left: from, operator: '=~', right: to } : { left: to, operator: '~', right: from };
  });
  const measured = new Set(paths.filter(({ operator }) => operator === '=~').map(({ left }) => left));
  const unmeasured = [...latents].filter((name) => !measured.has(name));
  const rows = paths.concat(unmeasured.map((left): Row => ({ left, operator: '=~', right: '' })));

  const { predictors, factors, outcomes } = covarying(rows);
  if (pairCount(factors) + pairCount(outcomes) > LIMITS.edges)
    throw new RangeError(
      'lavaan needs a zero for each pair of final outcomes or factors, and there are too many.',
    );
  const joined = new Set(edges.filter(({ kind }) => kind === '<->').map(pairKey));
  const zeros = [...pairsOf(factors), ...pairsOf(outcomes)]
    .filter(([from, to]) => !joined.has(pairKey({ from, to })))
    .map(([left, right]): Row => ({ left, operator: '~~', right, fixed: [0] }));
  const named = new Set(rows.flatMap(({ left, right }) => [left, right]));
  const variances = (names: readonly string[]): Row[] =>
    names.map((name) => ({ left: name, operator: '~~', right: name }));

  function section(title: string, part: readonly Row[]): string[] {
    const terms = new Map<string, string[]>();
    for (const { left, operator, right, fixed } of part) {
      const start = `${left} ${operator} `;
      if (!terms.has(start)) terms.set(start, []);
      terms.get(start)!.push(right === '' ? '0' : `${fixed ? '0*' : ''}${right}`);
    }
    const lines = Array.from(terms, ([start, rights]) => start + rights.join(' + '));
    return title && lines.length > 0 ? [`# ${title}`, ...lines] : lines;
  }
  return [
    // The model is often pasted between R's quotes.
    ...(view.notes ?? []).map((note) => `# ${note.replace(/[\p{Cc}\u2028\u2029"'\\;]/gu, ' ')}`),
    ...['=~', '~', '~~'].flatMap((kind) =>
      section(
        '',
        rows.filter(({ operator }) => operator === kind),
      ),
    ),
    ...section(
      'Variables with no edge',
      variances(nodes.map(({ name }) => name).filter((name) => !named.has(name))),
    ),
    ...section(
      'With their variances written, sem() does not let these covary',
      variances(predictors.length > 1 ? predictors : []),
    ),
    ...section('Without these zeros, sem() would add covariances that the graph does not have', zeros),
    ...section(
      'These zeros change nothing, but lavaan cannot set up a chain of covariances without them',
      anchors(rows),
    ),
    '',
  ].join('\n');
}

/**
 * lavaan keeps the variables of regressions and the factors in one matrix, and the rest in another. A covariance moves a
 * variable into the first, but a second covariance from there is an error.
 */
function anchors(rows: readonly Row[]): Row[] {
  const inner = new Set(
    rows.flatMap(({ left, operator, right }) =>
      operator === '~' ? [left, right] : operator === '=~' ? left : [],
    ),
  );
  const neighbours = new Map<string, string[]>();
  const join = (from: string, to: string): unknown =>
    neighbours.get(from)?.push(to) ?? neighbours.set(from, [to]);
  for (const { left, operator, right } of rows) {
    if (operator !== '~~') continue;
    join(left, right);
    join(right, left);
  }
  const nearest = new Map([...inner].map((name) => [name, name]));
  const added: Row[] = [];
  for (const [name, anchor] of nearest)
    for (const next of neighbours.get(name) ?? []) {
      if (nearest.has(next)) continue;
      nearest.set(next, anchor);
      if (name !== anchor) added.push({ left: anchor, operator: '~~', right: next, fixed: [0] });
    }
  return added;
}
