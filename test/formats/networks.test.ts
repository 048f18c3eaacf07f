import { describe, expect, it } from 'vitest';
import { readDot } from '../../server/src/formats/dot/read';
import { readEdgeList } from '../../server/src/formats/edge-list/read';
import { readGraphml } from '../../server/src/formats/graphml/read';
import type { ParsedFile, Reader } from '../../server/src/formats/import/reader';
import { MATRIX_CONVENTIONS, type MatrixConvention } from '../../server/src/formats/import/sources';
import { readJson } from '../../server/src/formats/json/read';
import { readMatrix } from '../../server/src/formats/matrix/read';
import { readSif } from '../../server/src/formats/sif/read';
import { TEXT_FORMATS, type TextFormatName } from '../../server/src/formats/text-formats';
import type { ViewData } from '../../server/src/formats/view-data';
import { EDGE_KINDS, type EdgeKind, edgeKey } from '../../server/src/protocol/edges';

const edgesOf = ({ graphs }: ParsedFile): string[] =>
  graphs[0].edges
    .map(({ from, kind, to, attributes }) => `${from} ${kind} ${to}${attributes?.sign ?? ''}`)
    .sort();
const write = async (to: TextFormatName, view: ViewData): Promise<string> =>
  TEXT_FORMATS[to].write(view, () => {});

const NAMES = ['a b', 'x<y>&"z"', 'IL-6', 'é,;', '7', "it's", '__proto__'];
function randomView(seed: number, kind: ViewData['kind'], kinds: readonly EdgeKind[]): ViewData {
  const draw = (count: number): number => (seed = (seed * 48271 + 11) % 2147483647) % count;
  const edges = NAMES.flatMap((from, at) =>
    NAMES.slice(at + 1)
      .filter(() => draw(3) === 0)
      .map((to) => ({
        ...(draw(2) ? { from, to } : { from: to, to: from }),
        kind: kinds[draw(kinds.length)],
      })),
  );
  return { name: 'G', kind, nodes: NAMES.map((name) => ({ name, roles: [] })), edges, experiments: [] };
}

describe('round trips', () => {
  const matrix =
    (convention: MatrixConvention): Reader =>
    (text) =>
      readMatrix(text, convention);
  it.each<[TextFormatName, Reader, ViewData['kind'], readonly EdgeKind[]]>([
    ['sif', readSif, 'graph', ['->', '<->', '--']],
    ['sif', readSif, 'cpdag', ['->', '--']],
    ['sif', readSif, 'pag', EDGE_KINDS],
    ['graphml', readGraphml, 'pag', EDGE_KINDS],
    ['node-link', readJson, 'pag', EDGE_KINDS],
    ['matrix', matrix('matrix'), 'cpdag', ['->', '--']],
    ['lingam', matrix('lingam'), 'graph', ['->']],
    ['pcalg-cpdag', matrix('pcalg-cpdag'), 'cpdag', ['->', '--']],
    ['pcalg-pag', matrix('pcalg-pag'), 'pag', EDGE_KINDS],
    ['causal-learn', matrix('causal-learn'), 'pag', ['->', '<->', 'o->', 'o-o']],
  ])('keep names and edges in %s', async (format, read, kind, kinds) => {
    for (let seed = 1; seed <= 40; seed++) {
      const view = randomView(seed, kind, kinds);
      const [back] = read(await write(format, view)).graphs;
      expect(back.nodes.map(({ name }) => name).sort()).toEqual([...NAMES].sort());
      expect(back.edges.map(edgeKey).sort()).toEqual(view.edges.map(edgeKey).sort());
    }
  });

  it.each([
    ['graphml', readGraphml],
    ['node-link', readJson],
  ] as const)('keep roles and attributes in %s', async (format, read) => {
    const view: ViewData = {
      name: 'G',
      kind: 'lmg',
      nodes: [
        { name: '1', roles: ['exposure'], attributes: { label: '<b>', pos: '1,2', id: 'x' } },
        { name: '2', roles: ['latent'] },
      ],
      edges: [{ from: '1', kind: '->', to: '2', attributes: { sign: '-', source: 'a paper' } }],
      experiments: [],
    };
    expect(read(await write(format, view)).graphs).toEqual([view]);
  });

  it.each(Object.keys(MATRIX_CONVENTIONS) as MatrixConvention[])('write no formula in %s', async (format) => {
    const view = {
      ...randomView(1, 'graph', ['->']),
      nodes: [],
      edges: [{ from: '=A1', kind: '->' as const, to: 'b' }],
    };
    expect(await write(format, view)).toMatch(/^"",'=A1,b\n'=A1,0,/);
  });

  it('refuse an edge that a matrix would change', async () => {
    await expect(write('matrix', randomView(1, 'graph', ['--']))).rejects.toThrow(/cannot hold the edge/);
  });
});

describe('networks', () => {
  it('reads SIF with spaces, several targets, gates and relations', () => {
    const file = readSif('a activates b c\nb 1 and1\nc -1 and1\nand1 1 d\nd pp e\nlone\ne 1 f\ne -1 f\n');
    expect(edgesOf(file)).toEqual([
      'a -> b+',
      'a -> c+',
      'b -> d+',
      'c -> d-',
      'd -> e',
      'e -> d',
      'e -> f',
      'e -> f',
    ]);
    expect(file.graphs[0].nodes.map(({ name }) => name)).toEqual(['a', 'b', 'c', 'd', 'e', 'lone', 'f']);
    expect(() => readSif('a\t1\tb\nb 1 c\n')).toThrow(/tabs on every line/);
  });

  it('names a table by its symbols, and keeps it a graph', () => {
    const file = readEdgeList(
      'source,target,source_genesymbol,target_genesymbol,is_directed,is_stimulation,is_inhibition\nP1,P2,MDM2,TP53,1,0,1\nP2,P3,TP53,EP300,0,0,0\n',
    );
    expect(file.graphs[0].kind).toBe('graph');
    expect(edgesOf(file)).toEqual(['EP300 -> TP53', 'MDM2 -> TP53-', 'TP53 -> EP300']);
    expect(
      edgesOf(readEdgeList('ENTITYA\tIDA\tENTITYB\tIDB\tEFFECT\nA\tP1\tB\tP2\tdown-regulates activity\n')),
    ).toEqual(['A -> B-']);
  });

  it.each([
    ['quotes', '"a"\t"1"\t"b"\n'],
    ['a title and a header', 'My network\nSource\tInteraction\tTarget\na\t1\tb\n'],
    ['a tab in a comment', '#\tmade by hand\na 1 b\n'],
  ])('reads SIF with %s', (_, text) => {
    const file = readSif(text);
    expect([edgesOf(file), file.graphs[0].nodes.length]).toEqual([['a -> b+'], 2]);
  });

  it.each(['a,activates,b\n', '"a";"-1";"b"\n', 'a\t1\tb\nb pp c\n', 'a inhibits b\t\n'])(
    'takes no interaction for a node in %j',
    (text) => expect(() => readSif(text)).toThrow(/tabs on every line/),
  );

  it('takes selection from the relations of SIF, not from its names', () => {
    expect(readSif('a -- selection\nselection -- b\n').graphs[0].kind).toBe('cpdag');
    expect(readSif('a selection b\nb o-> c\n').graphs[0].kind).toBe('pag');
  });

  it.each([
    ['source_id,target_id,source_symbol,target_symbol\nP1,P2,A,\nP3,P1,NA,A\n', ['A -> P2', 'P3 -> A']],
    [
      '#BioGRID Interaction ID\tEntrez Gene Interactor A\tEntrez Gene Interactor B\tOfficial Symbol Interactor A\tOfficial Symbol Interactor B\n1\t64\t23\tA\t-\n',
      ['23 -> A', 'A -> 23'],
    ],
    ['#node1\tnode2\tnode1_string_id\tnode2_string_id\nA\tB\t9606.E1\t9606.E2\n', ['A -> B', 'B -> A']],
    ['Source,Target,Is Directed,Is Inhibition\nA,B,1.0,1.0\nB,C,0.0,0.0\n', ['A -> B-', 'B -> C', 'C -> B']],
    ['source,interaction,target\nA,1,B\nB,-1,C\n', ['A -> B+', 'B -> C-']],
    ['Source,Target,Interaction\nA,B,inhibits\nB,C,binds\n', ['A -> B-', 'B -> C', 'C -> B']],
    ['from,to,kind,effect\nA,B,directed,-1\nB,C,undirected,0.3\n', ['A -> B', 'B -- C']],
  ])('reads the table %j', (text, edges) => expect(edgesOf(readEdgeList(text))).toEqual(edges));

  it('reads a bar in DOT as a sign', () => {
    expect(edgesOf(readDot('digraph { a -> b [arrowhead=tee] }\n'))).toEqual(['a -> b-']);
  });

  it("reads d3's indices and numeric ids", () => {
    expect(
      edgesOf(readJson('{"nodes":[{"name":"a"},{"name":"b"}],"links":[{"source":1,"target":0}]}')),
    ).toEqual(['b -> a']);
    expect(edgesOf(readJson('{"nodes":[{"id":1},{"id":0}],"links":[{"source":1,"target":0}]}'))).toEqual([
      '1 -> 0',
    ]);
  });

  it("reads yEd's labels and arrows, and expands no entity", () => {
    const node = (id: string, label: string): string =>
      `<node id="${id}"><data key="g"><y:ShapeNode><y:NodeLabel>${label}</y:NodeLabel></y:ShapeNode></data></node>`;
    const file = (label: string): string =>
      `<!DOCTYPE graphml [<!ENTITY e "x">]><graphml><graph>${node('n0', label)}${node('n1', 'b')}` +
      '<edge source="n0" target="n1"><data key="h"><y:Arrows source="t_shape" target="none"/></data></edge></graph></graphml>';
    expect(edgesOf(readGraphml(file('a')))).toEqual(['b -> a-']);
    expect(() => readGraphml(file('&e;'))).toThrow(/not valid XML/);
  });
});
