import { listed } from '../../base/wording';
import type { EdgeData, NodeData } from '../../protocol/protocol';
import type { ViewData, Warn } from '../view-data';

export function warnOfExperiments(format: string, { nodes, experiments }: ViewData, warn: Warn): void {
  if (experiments.length > 0) warn(`${format} holds no experiments, so they are dropped.`);
  if (nodes.some(({ experiment }) => experiment))
    warn(`${format} holds no experiments, so each ω node becomes a plain node.`);
}

/** For a format that holds edges alone, with the attributes in `kept`. */
export function warnOfAllButEdges(format: string, view: ViewData, kept: readonly string[], warn: Warn): void {
  const keys = (items: readonly (NodeData | EdgeData)[]): string[] =>
    items.flatMap(({ attributes }) => Object.keys(attributes ?? {}));
  const tell = (what: string, names: readonly string[]): void => {
    if (names.length > 0) warn(`${format} drops these ${what}: ${listed([...new Set(names)], 10)}.`);
  };
  tell(
    'roles',
    view.nodes.flatMap(({ roles }) => roles),
  );
  tell('attributes of nodes', keys(view.nodes));
  tell(
    'attributes of edges',
    keys(view.edges).filter((key) => !kept.includes(key)),
  );
  warnOfExperiments(format, view, warn);
}
