// Small files of each format, and random ones drawn from its grammar.
import type { Random } from '../../support/random';

export const SEEDS = {
  dagitty: [
    'dag G {\nbb="0,0,1,1"\nx [exposure,pos="1,2"]\n"a b" [latent]\n{x y} -> z <-> w [beta=1e-3]\n}',
    "g <- dagitty('pag {\\n a @-> b ; c @-@ a }')\nexposures(g) <- 'a'\n",
    'g <- dagify(y ~ x + `a b`, x ~~ z, # c\n latent = c("z"), labels = c(x = "X"), coords = list(x = c(y = 1), y = c(y = 2)))',
    'x E @0.1,2\ny O @1,1\na%20b 1 @3,3\n\nx y @1,2\na%20b x y\n',
  ],
  dot: [
    "import dowhy\ng = '''digraph {\\n \"a\" -> b }'''\n",
    'strict digraph "G" {\n rankdir=LR; node [shape=box]\n subgraph cluster_a { a:p -> {b, "c" + "d"} }\n' +
      ' /* c */ 1 [label=<<b>x</b>>, pos="1,2!"]\n a -> 1 [dir=both, arrowtail=odot]\n}',
  ],
  tetrad: [
    'Graph Nodes:\nA;B;(L)\n\nGraph Edges:\n1. A o-> B dd nl\n2. L --> B [no edge]:0.1;[L --> B]:0.9;\n\nGraph Attributes:\nBIC: 1\n',
  ],
  gml: [
    'Creator "yFiles"\ngraph [ directed 1\n node [ id 0 label "a&amp;" graphics [ x 1.0 y -2e3 ] ]\n node [ id 1 ]\n' +
      ' edge [ source 0 target 1 graphics [ arrow "both" ] ]\n]',
  ],
  bif: [
    'network n { property a; }\nvariable a { type discrete [2] { y, n }; property "position = (1, 2)"; }\n' +
      'variable "b" { // c\n type discrete [1] { y }; }\nprobability ( a | b ) { (y) 0.1, 0.9; }\n',
  ],
  bnlearn: [
    '[A][B|A][C|A:B]',
    'g <- model2network(paste0("[A]", "[B|A]"))',
    '  model:\n   [A][B|A]\n  nodes: 2\n',
  ],
  csv: [
    'Title\nid,from,kind,to,weight\n1,a,->,"b, ""c""",0.5\n2,b,o-o,a,\n\nNote: x\n',
    'a b\nb c 1\n',
    "[('a', 'b'), (1, 2)]",
    'node,parents\na,\nb,"a, c"\n',
    "a b {}\nb c {'w': 1, 'k': 'v'}\n",
  ],
  json: [
    '{"name":"G","kind":"graph","nodes":[{"name":"a","roles":["latent"],"attributes":{"k":"v"}}],' +
      '"edges":[{"from":"a","kind":"->","to":"b"}],"experiments":[{"target":["b"],"perfect":true,"alias":"d"}],"notes":["n"]}',
  ],
  sif: ['a\t1\tb c\nb c\t-1\td\te\nlone\n', 'a pp b\na 1 and1\nc -1 and1\nand1 1 d\n'],
  graphml: [
    '<?xml version="1.0"?><graphml><key id="k" for="node" attr.name="name"><default>x</default></key><graph edgedefault="directed">' +
      '<node id="n0"><data key="k">a &amp; b</data></node><node id="n1"/><edge source="n0" target="n1" directed="false"/></graph></graphml>',
  ],
  'node-link': [
    '{"directed":true,"multigraph":false,"graph":{"name":"G"},"nodes":[{"id":"a","pos":[1,2]},{"id":1}],"links":[{"source":"a","target":1,"sign":-1}]}',
  ],
  lavaan: [
    'f =~ NA*a + b +\n c # d\ny + z ~ 0*f + start(1)*x + c(p, q)*w; a ~~ b\nu | t1\nr := p*q\np == 0\ny ~ 1 + x:w',
    "library(lavaan)\nm <- 'y ~ x\n z ~ y' # it's\nfit <- sem(paste0('y ~ ', 'x'), data = d)\n",
  ],
  mermaid: [
    '---\ntitle: G\n---\nflowchart LR\n %% c\n a["x #35;"]:::latent & b((y)) -- t --> c -.->|u| d\n subgraph s [S]\n e@{ label: "z" } <--> f\n end\n s ==> a; class b exposure\n',
    'Text\n```mermaid\ngraph TD\n a o--o b\n```\n',
  ],
  python: [
    'e = [("a", 1, {"w": 2}), (np.str_("b"), 1)]\ng = nx.DiGraph(e) # c\ng.add_edge("a", "c", weight=1)\ng.add_nodes_from(["z"])\nfor n in g:\n  print(f"{n}")\n',
    "m = DAG([('a', 'b')], latents={'a'})\nm.latents = ['b']",
  ],
  matrix: [',a,b\na,0,1.5\nb,0,NA\nTotal,0,1\n', '[[0 1]\n [0 0]]'],
  lingam: ['[[0. 0. 0.]\n [3. 0. -2.]\n [0. 0. 0.]]\n', '$Bpruned\n [,1] [,2]\n[1,] 0 0\n[2,] 0.8 0\n'],
  'pcalg-cpdag': ['     [,1] [,2]\n[1,]    .    1\n[2,]    1    .\n'],
  'pcalg-pag': ['"a";"b"\n"a";0;2\n"b";1;0\n'],
  'causal-learn': ['# a b\n0 -1\n1 0\n'],
};

const NAMES = [
  'a',
  'b',
  'c',
  '1',
  'é',
  'e\u0301',
  'graph',
  'latent',
  'not',
  '__proto__',
  'x y',
  '<a>',
  '',
  '\\',
];
const KEYS = ['label', 'pos', 'weight', 'observed', 'latent', 'selected', 'dir', 'style', '__proto__'];
const VALUES = [...NAMES, '1,2', 'no', 'true', 'both', 'none', 'invis', '1e999,0'];

export function fromGrammar(from: string, random: Random): string {
  const some = (item: () => string, separator: string, least = 1) =>
    Array.from({ length: random.between(least, 4) }, item).join(separator);
  const name = () => random.pick(NAMES);
  // A backslash before the closing quote would escape it for DAGitty.
  const quoted = () => JSON.stringify(name().replace('\\', '\\a'));
  const attribute = (sign: string) => `${random.pick(KEYS)}${sign}"${random.pick(VALUES).replace('\\', '')}"`;
  const statements = (arrows: string[], depth = 0): string => {
    const operand = () =>
      depth < 2 && random.chance(0.2) ? `{ ${statements(arrows, depth + 1)} }` : quoted();
    const chain = () => operand() + some(() => ` ${random.pick(arrows)} ${operand()}`, '', 0);
    return some(() => `${chain()} [${some(() => attribute('='), ',', 0)}]`, random.pick([';', '\n']));
  };
  const names = random.sample(NAMES.filter(Boolean), 3);
  const known = () => random.pick(names);
  const mark = () => random.pick(['-->', '<->', '---', 'o->', 'o-o']);
  switch (from) {
    case 'dagitty':
      return `${random.pick(['dag', 'pdag', 'mag', 'pag'])} { ${statements(['->', '<-', '<->', '--', '@->'])} }`;
    case 'dot':
      return some(() => `digraph ${quoted()} { node [${attribute('=')}] ${statements(['->'])} }`, '\n');
    case 'tetrad':
      return `Graph Nodes:\n${names.join(';')}\n\nGraph Edges:\n${some(() => `1. ${known()} ${mark()} ${known()}`, '\n')}`;
    case 'gml': {
      const nodes = [0, 1, 2].map((id) => `node [ id ${id} label "${name()}" ${attribute(' ')} ]`);
      const edge = () => `edge [ source ${random.between(0, 2)} target ${random.between(0, 2)} ]`;
      return `graph [ directed ${random.between(0, 1)} ${nodes.join(' ')} ${some(edge, '\n')} ]`;
    }
    case 'bif':
      return names
        .map(
          (v) =>
            `variable "${v}" { type discrete [1] { y }; }\nprobability ("${v}" | ${some(() => `"${known()}"`, ',')}) {}`,
        )
        .join('\n');
    case 'bnlearn':
      return names.map((v) => `[${v}|${some(known, ':')}]`).join('');
    case 'csv':
      return `from,kind,to,${name()}\n${some(() => [name(), mark(), name(), name()].join(), '\n')}`;
    case 'json': {
      const node = () => `{"name":${quoted()},"roles":["${random.pick(['latent', 'exposure'])}"]}`;
      const edge = () => `{"from":${quoted()},"kind":"${random.pick(['->', '<->', '--'])}","to":${quoted()}}`;
      return `{"name":${quoted()},"nodes":[${some(node, ',')}],"edges":[${some(edge, ',')}]}`;
    }
    case 'sif':
      return some(() => [known(), random.pick(['1', '-1', 'pp', 'pd']), some(known, '\t')].join('\t'), '\n');
    case 'graphml': {
      const edge = () => `<edge source="n${random.between(0, 2)}" target="n${random.between(0, 2)}"/>`;
      const node = (id) =>
        `<node id="n${id}"><data key="${random.pick(KEYS)}"><![CDATA[${name()}]]></data></node>`;
      return `<graphml><graph edgedefault="${random.pick(['', 'un'])}directed">${[0, 1, 2].map(node).join('')}${some(edge, '')}</graph></graphml>`;
    }
    case 'node-link':
      return JSON.stringify({
        directed: random.chance(0.7),
        nodes: names.map((id) => ({ id, [random.pick(KEYS)]: random.pick(VALUES) })),
        links: names.map(() => ({ source: known(), target: known(), [random.pick(KEYS)]: name() })),
      });
    case 'lavaan': {
      const variable = () => random.pick(['a', 'b', 'é', 'e\u0301', 'graph', 'not', 'constructor', 'x.1']);
      const term = () => random.pick(['', '', '0*', 'p*', 'NA*', 'c(0, 1)*', 'a:']) + variable();
      return some(
        () => `${some(variable, '+')} ${random.pick(['~', '~~', '=~', '<~'])} ${some(term, ' + ')}`,
        '\n',
      );
    }
    case 'mermaid': {
      const node = () => random.pick(['n1', 'n2', 'n3', '__proto__']) + random.pick(['', `["${name()}"]`]);
      const link = () => random.pick(['-->', '<-.->', '---', 'o--o', '--x', '~~~', `-->|"${name()}"|`]);
      return `flowchart TD\n${some(() => `${some(node, ' & ')} ${link()} ${node()}`, '\n')}`;
    }
    case 'python': {
      const edge = () => `(${quoted()}, ${quoted()}, {"${random.pick(KEYS)}": ${quoted()}})`;
      return `g = ${random.pick(['DAG', 'nx.Graph'])}([${some(edge, ', ')}], latents=[${quoted()}])`;
    }
    default: {
      const codes = { matrix: [0, 1, 2.5], 'pcalg-cpdag': [0, 1], 'pcalg-pag': [1, 2, 3] }[from] ?? [
        -1, 1, 2,
      ];
      const rows = names.map((v) => [v, ...names.map((w) => (v === w ? 0 : random.pick(codes)))]);
      return [['', ...names], ...rows].map((row) => row.join()).join('\n');
    }
  }
}
