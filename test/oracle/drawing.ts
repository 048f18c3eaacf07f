// What each act of drawing does to a graph, as sets of words.

export interface Sketch {
  nodes: string[];
  /** From, kind and to. */
  edges: [string, string, string][];
  /** Node and role. */
  roles: [string, string][];
  experiments: { target: readonly string[]; perfect: boolean }[];
}

const SYMMETRIC = ['<->', '--', 'o-o'];
const OPPOSITE = { exposure: 'outcome', outcome: 'exposure', latent: 'selection', selection: 'latent' };

const edgeWord = ([from, kind, to]): string =>
  JSON.stringify([kind, SYMMETRIC.includes(kind) ? [from, to].sort() : [from, to]]);
const experimentWord = ({ target, perfect }): string => JSON.stringify([[...target].sort(), perfect]);

/** Equal for equal graphs. */
export const inWords = ({ nodes, edges, roles, experiments }: Sketch) => ({
  nodes: [...nodes].sort(),
  edges: edges.map(edgeWord).sort(),
  roles: roles.map((each) => each.join(' ')).sort(),
  experiments: experiments.map(experimentWord).sort(),
});

export function afterAct(before: Sketch, block: string, act): Sketch {
  const graph = structuredClone(before);
  const dropEdge = ({ from, kind, to }) =>
    (graph.edges = graph.edges.filter((each) => edgeWord(each) !== edgeWord([from, kind, to])));
  const addEdge = ({ from, kind, to }) => graph.edges.push([from, kind, to]);
  const dropExperiment = (experiment) =>
    graph.experiments.splice(graph.experiments.map(experimentWord).indexOf(experimentWord(experiment)), 1);
  const renamed = (name) => (name === act.name ? act.to : name);
  switch (act.kind) {
    case 'add-node':
      graph.nodes.push(act.name);
      if (act.link) addEdge({ ...act.link, to: act.name });
      break;
    case 'delete-node':
      return {
        nodes: graph.nodes.filter((name) => name !== act.name),
        edges: graph.edges.filter(([from, , to]) => from !== act.name && to !== act.name),
        roles: graph.roles.filter(([name]) => name !== act.name),
        experiments: graph.experiments
          .map((each) => ({ ...each, target: each.target.filter((name) => name !== act.name) }))
          .filter(({ target }) => target.length > 0),
      };
    case 'rename':
      return {
        nodes: graph.nodes.map(renamed),
        edges: graph.edges.map(([from, kind, to]) => [renamed(from), kind, renamed(to)]),
        roles: graph.roles.map(([name, role]) => [renamed(name), role]),
        experiments: graph.experiments.map((each) => ({ ...each, target: each.target.map(renamed) })),
      };
    case 'role': {
      const gone = act.on ? [act.role, OPPOSITE[act.role]] : [act.role];
      graph.roles = graph.roles.filter(([name, role]) => name !== act.name || !gone.includes(role));
      if (act.on) graph.roles.push([act.name, act.role]);
      break;
    }
    case 'add-edge': {
      const ends = [act.edge.from, act.edge.to];
      const others = graph.edges.filter(([from, , to]) => !ends.includes(from) || !ends.includes(to));
      if (['mag', 'cpdag', 'pag'].includes(block) && others.length === graph.edges.length - 1)
        graph.edges = others;
      addEdge(act.edge);
      break;
    }
    case 'delete-edge':
    case 'replace-edge':
      dropEdge(act.edge);
      if (act.by) addEdge(act.by);
      break;
    case 'add-experiment':
      graph.experiments.push(act.experiment);
      break;
    default:
      dropExperiment(act.experiment);
      if (act.by) graph.experiments.push(act.by);
  }
  return graph;
}
