/** What DOT and GML share: they describe a picture, so the causal reading rests on conventions. */
import type { EdgeData, GraphData } from '../../protocol/protocol';
import type { Numbering } from '../view-data';
import { hasCircle } from '../../protocol/edges';
import type { Remarks } from './text-cursor';
import { opposites } from './parallel-edges';

export function kindOfDrawing(
  edges: readonly EdgeData[],
  numbers: Numbering,
  remarks: Remarks,
): GraphData['kind'] {
  if (edges.some(hasCircle)) return 'pag';
  // A library that has only arrows writes a CPDAG's undirected edge as two of them.
  opposites(edges, numbers).forEach((opposite, place) => {
    if (opposite === undefined || opposite < place) return;
    const { from, to } = edges[place];
    remarks.add(
      'read %s as feedback: if two opposite arrows mean "not oriented", write `--` in a `cpdag`',
      `${from} -> ${to} -> ${from}`,
    );
  });
  const undirected = edges.find(({ kind }) => kind === '--');
  if (!undirected) return 'graph';
  const isSelection = edges.some(({ kind }) => kind === '<->');
  const message = isSelection
    ? 'a CPDAG has no `<->`, so undirected edges such as %s are read as selection: if they only mean "not oriented", write `pag` for `graph` and `o-o` for `--`'
    : 'undirected edges such as %s are read as "not oriented", in a `cpdag`: if they mean selection, write `graph` for `cpdag`';
  remarks.add(message, `${undirected.from} -- ${undirected.to}`);
  return isSelection ? 'graph' : 'cpdag';
}

export const isCalledLatent = (label: string): boolean => /^unobserved[ _]confounders?$/i.test(label);

/** DoWhy's two ways to say so. It takes `observed` out of the attributes where it is understood. */
export function takeLatent(name: string, attributes: Map<string, string>, remarks: Remarks): boolean {
  const observed = attributes.get('observed') ?? '';
  if (/^(yes|true|1|no|false|0)$/i.test(observed)) {
    attributes.delete('observed');
    return /^[nf0]/i.test(observed);
  }
  const named = isCalledLatent(attributes.get('label') ?? name);
  if (named) remarks.add('read %s as latent, because it is called an unobserved confounder', name);
  return named;
}
