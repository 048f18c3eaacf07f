// Every importer and exporter, and real networks, through the built library.
import type { BinaryFormatName, FormatName, SourceName } from '../../server/src/index';
import { runGraphviz } from '../../server/src/render/place/graphviz';
import type { Graph } from '../../test/oracle';
import { toText } from '../../test/support/convert';
import { largeGraph } from '../../test/support/large-graphs';
import { command } from '../command';
import { dagittyText } from '../dagitty';
import { corpusText, withoutCorpus } from '../inputs';
import { library, onDocument, scratchFile } from '../product';
import { againstAnswer, QUADRATIC, type Row, type Task, task } from '../row';

function parentsIn({ nodes, edges }: Graph): [node: string, parents: string[]][] {
  const parents = new Map(nodes.map((node) => [node, [] as string[]]));
  for (const [from, , to] of edges) parents.get(to)!.push(from);
  return [...parents];
}

const given = (bar: string, parents: string[]): string =>
  parents.length > 0 ? bar + parents.join(bar === '|' ? ':' : ', ') : '';

/** `marks` are the cells for an edge: in the row of its cause, and in that of its effect. */
const matrix =
  (marks: readonly number[]) =>
  ({ nodes, edges }: Graph): string => {
    const index = new Map(nodes.map((node, i) => [node, i]));
    const cells = nodes.map(() => new Int8Array(nodes.length));
    for (const [from, , to] of edges) {
      const [i, j] = [index.get(from)!, index.get(to)!];
      [cells[i][j], cells[j][i]] = marks;
    }
    return [`,${nodes.join()}`, ...nodes.map((node, i) => `${node},${cells[i].join()}`)].join('\n');
  };

const exported = (to: FormatName) => (graph: Graph) => library().load(toText(graph, 'G')).export({ to });

const LANGUAGES: Partial<Record<SourceName, (dag: Graph) => string | Promise<string>>> = {
  dagitty: dagittyText,
  // Both DAGitty and Graphviz read this text.
  dot: (dag) => dagittyText(dag).replace('dag', 'digraph'),
  tetrad: exported('tetrad'),
  gml: ({ nodes, edges }) =>
    [
      'graph [\n  directed 1',
      ...nodes.map((node) => `  node [ id ${node.slice(1)} label "${node}" ]`),
      ...edges.map(([from, , to]) => `  edge [ source ${from.slice(1)} target ${to.slice(1)} ]`),
      ']',
    ].join('\n'),
  bif: (dag) =>
    [
      'network unknown {\n}',
      ...dag.nodes.map((node) => `variable ${node} {\n  type discrete [ 1 ] { on };\n}`),
      ...parentsIn(dag).map(
        ([node, parents]) => `probability ( ${node}${given(' | ', parents)} ) {\n  table 1;\n}`,
      ),
    ].join('\n'),
  bnlearn: (dag) =>
    parentsIn(dag)
      .map(([node, parents]) => `[${node}${given('|', parents)}]`)
      .join(''),
  csv: ({ edges }) => ['from,to', ...edges.map(([from, , to]) => `${from},${to}`)].join('\n'),
  json: exported('json'),
  sif: ({ edges }) => edges.map(([from, , to]) => `${from}\t1\t${to}`).join('\n'),
  graphml: exported('graphml'),
  'node-link': exported('node-link'),
};

const MATRICES = { matrix: [1, 0], 'pcalg-cpdag': [0, 1], 'pcalg-pag': [2, 3], 'causal-learn': [-1, 1] };

const edgesIn = (text: string): string[] =>
  library()
    .load(text)
    .view()
    .edges.map(({ from, kind, to }) => `${from} ${kind} ${to}`)
    .sort();

/** A matrix must be named. Any other format is told from the text. */
function importRow(
  from: SourceName,
  write: (dag: Graph) => string | Promise<string>,
  more: Partial<Row>,
): Row {
  return {
    name: `formats: import ${from}`,
    size: 10_000,
    async setUp(random, size) {
      const dag = largeGraph(random, 'uniform', size);
      const [text, { importGraph }] = [await write(dag), library()];
      return {
        ours: task(
          () => importGraph(text, from in MATRICES ? { from } : {}),
          (result) => [result.from, edgesIn(result.text)],
        ),
        expected: [from, dag.edges.map((edge) => edge.join(' ')).sort()],
        peer: more.target && ((dagitty) => task(() => dagitty.GraphParser.parseGuess(text))),
      };
    },
    ...more,
  };
}

const ON_PAGE: Partial<Record<SourceName | FormatName, Partial<Row>>> = {
  dagitty: { table: 'formats', target: { faster: 2 } },
  dot: { table: 'formats', target: { faster: 2 } },
  csv: { table: 'formats' },
  matrix: { table: 'formats', size: 2000 },
};

export const importRows = [
  ...Object.entries(LANGUAGES).map(([from, write]) =>
    importRow(from as SourceName, write, ON_PAGE[from] ?? {}),
  ),
  ...Object.entries(MATRICES).map(([from, marks]) =>
    importRow(from as SourceName, matrix(marks), { size: 500, growth: QUADRATIC, ...ON_PAGE[from] }),
  ),
];

/** Graphviz alone, on boxes and the graph's arrows. */
function bareLayout({ nodes, edges }: Graph): Task {
  const problem = {
    engine: 'dot' as const,
    settings: {},
    nodes: nodes.map(() => ({ size: { x: 0, y: 0, width: 40, height: 24 } })),
    edges: edges.map(([from, , to]) => ({ tail: nodes.indexOf(from), head: nodes.indexOf(to) })),
  };
  return task(() => runGraphviz(problem));
}

function exportRow(to: FormatName, more: Partial<Row> = {}): Row {
  return {
    name: `formats: export ${to}`,
    size: 10_000,
    setUp(random, size) {
      const graph = largeGraph(random, 'grown', size, 0.3);
      return {
        ours: onDocument(
          toText(graph, 'G'),
          (document) => document.export({ to }),
          (text) => new Set(text.match(/\bv\d+\b/g)).size,
        ),
        inherent: to === 'svg' || to === 'tikz' ? bareLayout(graph) : undefined,
        expected: size,
      };
    },
    ...more,
  };
}

/** Pixels lie in WebAssembly's memory, which the heap does not show, so the megabytes are the command's. */
const printRow = (to: BinaryFormatName): Row => ({
  name: `formats: export ${to}`,
  size: 40,
  target: { megabytes: 400 },
  setUp(random, size) {
    const text = toText(largeGraph(random, 'grown', size, 0.3), 'G');
    return {
      ours: onDocument(
        text,
        (document) => document.export({ to }),
        (bytes) => new TextDecoder().decode(bytes.subarray(1, 4)),
      ),
      expected: to.toUpperCase(),
      memory: command(['export', scratchFile(text), '-o', scratchFile('', to)], /^/, 1).memory,
    };
  },
});

export const exportRows = [
  ...(['cgraph', 'json', 'dot', 'tetrad', 'mermaid', 'csv', 'sif', 'graphml', 'node-link'] as const).map(
    (to) => againstAnswer(exportRow(to)),
  ),
  exportRow('dagitty', { table: 'formats' }),
  exportRow('svg', { table: 'formats', size: 100 }),
  exportRow('tikz', { size: 100 }),
  printRow('png'),
  printRow('pdf'),
];

/** With the numbers of nodes and arcs that the Bayesian Network Repository gives. */
const NETWORKS = [
  ['alarm', 'bif/alarm.bif', 37, 46],
  ['link', 'bif/link.bif', 724, 1125],
  ['munin', 'bnlearn-modelstring/munin.txt', 1041, 1397],
] as const;

export const networkRows = NETWORKS.map(([name, path, ...counts]): Row => ({
  name: `real: ${name}, from import to CPDAG`,
  table: 'formats',
  skip: withoutCorpus,
  setUp() {
    const [source, { importGraph, load }] = [corpusText(path), library()];
    const run = async () => {
      const document = load((await importGraph(source)).text);
      document.check();
      return document.view({ view: 'essential' });
    };
    return { ours: task(run, ({ nodes, edges }) => [nodes.length, edges.length]), expected: counts };
  },
}));
