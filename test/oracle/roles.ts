/** Each node's role, from a list of every directed path. `edges` are pairs of a cause and its effect in a DAG. */
export function rolesByPaths(edges: [string, string][], node: string, x: string, y: string): string[] {
  const pathsFrom = (start: string): string[][] => [
    [start],
    ...edges
      .filter(([from]) => from === start)
      .flatMap(([, to]) => pathsFrom(to).map((path) => [start, ...path])),
  ];
  const paths = (from: string, to: string) => pathsFrom(from).filter((path) => path.at(-1) === to);
  const leads = (from: string, to: string, avoided = '') =>
    paths(from, to).some((path) => !path.includes(avoided));
  if (paths(x, y).some((path) => path.includes(node))) return ['mediator'];
  const roles: string[] = [];
  if (leads(node, x)) roles.push(leads(node, y, x) ? 'confounder' : 'cause of the exposure');
  else if (leads(node, y)) roles.push('cause of the outcome');
  if (leads(y, node)) roles.push(leads(x, node, y) ? 'collider' : 'effect of the outcome');
  else if (leads(x, node)) roles.push('effect of the exposure');
  return roles.length > 0 ? roles : ['neither cause nor effect of either'];
}
