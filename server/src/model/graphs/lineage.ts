import { spanOf } from '../../syntax/tree';
import { type Report, show, showAll } from '../report';
import { byName, type GraphSource } from './sources';

/** A graph's place among those that extend each other. */
export interface Lineage {
  /** None if it is unknown, or would close a cycle. */
  readonly parent: GraphSource | undefined;
  /** How many graphs extend it, directly or through others. */
  variants: number;
}

/** Each graph comes after the one that it extends, wherever in the file that stands. */
export function lineagesOf(sources: readonly GraphSource[], report: Report): Map<GraphSource, Lineage> {
  const named = byName(sources);
  const lineages = new Map<GraphSource, Lineage>();
  for (const source of sources) {
    const waiting = new Set<GraphSource>();
    let next: GraphSource | undefined = source;
    for (; next && !lineages.has(next) && !waiting.has(next); next = parentOf(next, named, report))
      waiting.add(next);
    const chain = [...waiting];
    if (next && waiting.has(next)) reportCycle(chain.slice(chain.indexOf(next)), report);
    let parent = next && lineages.has(next) ? next : undefined;
    for (const each of chain.reverse()) {
      lineages.set(each, { parent, variants: 0 });
      parent = each;
    }
  }
  for (const { parent, variants } of [...lineages.values()].reverse())
    if (parent) lineages.get(parent)!.variants += variants + 1;
  return lineages;
}

function parentOf(
  source: GraphSource,
  named: ReadonlyMap<string, GraphSource>,
  report: Report,
): GraphSource | undefined {
  const { parent } = source;
  if (!parent) return undefined;
  if (!named.has(parent.text)) {
    const others = [...named.keys()].filter((name) => name !== source.name);
    report.unknown('unknown-graph', parent, `there is no graph called ${show(parent.text)}`, others);
  }
  return named.get(parent.text);
}

function reportCycle(cycle: readonly GraphSource[], report: Report): void {
  const [first, ...others] = cycle;
  const through = others.length > 0 ? `, through ${showAll(others.map(({ name }) => name))}` : '';
  report.error(
    'cyclic-extends',
    first.parent ?? first.nameSpan,
    `${show(first.name)} extends itself${through}`,
    {
      related: others.map(({ name, parent, nameSpan }) => ({
        span: spanOf(parent ?? nameSpan),
        message: `${show(name)} extends this`,
      })),
    },
  );
}
