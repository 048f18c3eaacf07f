// From the text of a file to what the library answers, against the definitions.
import { expect, test } from 'vitest';
import { CgraphError, type GraphData, load, type Witness } from '../../server/src';
import { Analysis } from '../../server/src/analysis/analysis';
import { design } from '../../server/src/library/design';
import { list } from '../../server/src/library/request';
import { reportOn } from '../../server/src/library/report';
import { view } from '../../server/src/library/view';
import * as oracle from '../oracle';
import { equivalentDags, sharedArrows, spelling } from '../oracle/dag-class';
import { outcome } from '../oracle/design';
import { equivalentMags } from '../oracle/mag-class';
import { omegaTargets } from '../oracle/regimes';
import { forAll } from '../support/property';
import { Random } from '../support/random';
import { CLAIMS, randomUnder } from '../support/random-claims';
import { quoted, rivalFile } from '../support/rival-files';

/** The result, or the reason why there is none. */
function attempt<Result>(ask: () => Result): Result | string {
  try {
    return ask();
  } catch (error) {
    if (!(error instanceof CgraphError) || error.message.includes('fault of its own')) throw error;
    return error.message;
  }
}

const assertionsOf = ({ holdsIn, failsIn, claim }: Witness) => [
  `${holdsIn}: ${claim}`,
  `not ${failsIn}: ${claim}`,
];

function expectToPass(text: string, claims: readonly string[]) {
  const report = load(text + claims.map((claim) => `assert ${claim}\n`).join('')).check();
  expect(report.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(report.claims.map(({ verdict }) => verdict)).toEqual(claims.map(() => 'true'));
  return report;
}

const graphOf = ({ nodes, edges }: GraphData): oracle.Graph => ({
  nodes: nodes.map(({ name }) => name),
  edges: edges.map(({ from, kind, to }) => [from, kind as oracle.EdgeKind, to]),
  latent: nodes.filter(({ roles }) => roles.includes('latent')).map(({ name }) => name),
  selection: nodes.filter(({ roles }) => roles.includes('selection')).map(({ name }) => name),
});

test.each(Object.keys(CLAIMS))(
  'a claim of the kind `%s` follows its definition, and its witness pastes back',
  (kind) => {
    const shares = forAll(
      50,
      (random) => {
        const file = rivalFile(random, 3);
        return { text: file.text, claims: [1, 2, 3].flatMap(() => CLAIMS[kind](random, file) ?? []) };
      },
      ({ text, claims }) => {
        const report = expectToPass(
          text,
          claims.map(({ text, holds }) => (holds ? text : `not ${text}`)),
        );
        expectToPass(
          text,
          report.claims.flatMap(({ witness }) => (witness ? assertionsOf(witness) : [])),
        );
        return String(claims[0]?.holds);
      },
    );
    expect(Math.min(shares.true, shares.false)).toBeGreaterThan(0);
  },
);

test('the classes of many graphs are those of the definition', () => {
  forAll(
    20,
    (random) => rivalFile(random, random.between(4, 12)),
    ({ text, rivals }) => {
      const document = load(text);
      const { comparisons } = document.check();
      for (const { under, classes, undecided } of comparisons) {
        const { experiments } = document.view({ graph: classes[0][0], under });
        const byOutcome = new Map<string, string[]>();
        for (const { name, graph } of rivals.filter(({ name }) => classes.flat().includes(name))) {
          const key = outcome(graph, experiments!);
          byOutcome.set(key, [...(byOutcome.get(key) ?? []), name]);
        }
        expect({ classes, undecided }).toEqual({ classes: [...byOutcome.values()], undecided: [] });
      }
      expectToPass(
        text,
        comparisons.flatMap(({ witnesses }) => witnesses.flatMap(assertionsOf)),
      );
    },
  );
});

function asked(random: Random, count: number) {
  const file = rivalFile(random, 3);
  const rivals = random.sample(file.rivals, count);
  return { text: file.text, rivals, under: randomUnder(random, file, rivals) };
}

test('each listed prediction pastes back', () => {
  forAll(
    100,
    (random) => asked(random, 1),
    ({ text, rivals: [{ name }], under }) => {
      const document = load(text);
      const claims = (['independencies', 'invariances'] as const).flatMap(
        (what) => document.list(what, { graph: name, under: under.text }).items,
      );
      expectToPass(
        text,
        claims.map(({ claim }) => `${name}: ${claim}`),
      );
    },
  );
});

test('each suggested experiment tells the graphs apart', () => {
  const shares = forAll(
    80,
    (random) => asked(random, 2),
    ({ text, rivals: [g, h], under }) => {
      const found = load(text).tellApart(g.name, h.name, { under: under.text });
      const differ = (more) => {
        const [ours, theirs] = [g, h].map(({ graph }) =>
          outcome(graph, [...under.experiments, ...more], under.controlled),
        );
        return ours !== theirs;
      };
      expect(found.outcome === 'already-apart').toBe(differ([]));
      for (const { experiments } of found.suggestions.slice(0, 2))
        expect(differ(experiments.map(({ node, perfect }) => ({ target: [node], perfect })))).toBe(true);
      expectToPass(
        text,
        found.suggestions.flatMap((each) => [
          `not ${g.name} ~ ${h.name} under ${each.under}`,
          ...assertionsOf(each.witness),
        ]),
      );
      return found.outcome;
    },
  );
  expect(shares.found).toBeGreaterThan(0.01);
});

test('a plan leaves the classes that it names', () => {
  forAll(
    25,
    (random) => ({
      ...rivalFile(random, 5),
      under: random.pick([undefined, 'S', 'controlled S', 'perfect S', 'soft']),
    }),
    ({ text, under }) => {
      const [plan] = load(text).design({ under }).plans;
      const together = (g, h) => plan.classes.some((names) => names.includes(g) && names.includes(h));
      expectToPass(
        text,
        oracle
          .pairs(plan.graphs)
          .map(([g, h]) => `${together(g, h) ? '' : 'not '}${g} ~ ${h} under ${plan.under}`),
      );
    },
  );
});

test('the views that keep the separations do, unless a note says otherwise', () => {
  forAll(
    80,
    (random) => asked(random, 1),
    ({ text, rivals: [{ name, graph }], under }) => {
      const document = load(text);
      const options = { graph: name, under: under.text };
      for (const view of ['graph', 'mag', 'maximal', 'projection', 'anterior', 'canonical'] as const) {
        const data = attempt(() => document.view({ ...options, view }));
        if (typeof data === 'string') expect(data).toMatch(/ribbon|cycle/);
        else if (!data.notes?.some((note) => note.includes('Its separations may differ')))
          expect(oracle.model(graphOf(data)), view).toEqual(oracle.model(graph));
      }
      const omegas = document.view({ ...options, view: 'igraph' }).nodes.flatMap((v) => v.experiment ?? []);
      const sorted = (targets: oracle.Targets) => targets.map((target) => [...target].sort()).sort();
      expect(sorted(omegas.map(({ target }) => target))).toEqual(
        sorted(omegaTargets(under.experiments, under.controlled)),
      );
    },
  );
});

test('`members` and `essential` show the class of the definition', () => {
  const shares = forAll(
    60,
    (random) => asked(random, 1),
    ({ text, rivals: [{ name, graph }], under }) => {
      const targets = omegaTargets(under.experiments, under.controlled);
      const isObserved = targets.flat().every((v) => oracle.observed(graph).includes(v));
      if (!isObserved || oracle.observed(graph).length + targets.length > 6) return;
      const perfect = under.experiments.filter(({ perfect }) => perfect).map(({ target }) => target);
      const document = load(text);
      const options = { graph: name, under: under.text };
      const dags = equivalentDags(graph, targets, perfect);
      const essential = attempt(() => document.view({ ...options, view: 'essential' }));
      if (typeof essential === 'string') expect(dags).toEqual([]);
      else expect(spelling(graphOf(essential))).toBe(spelling(sharedArrows(dags)));

      const members = attempt(() => document.list('members', options).items);
      if (typeof members === 'string' && members.includes('ribbon')) return;
      const isPlainDag = oracle.isDag(graph) && oracle.observed(graph).length === graph.nodes.length;
      const expected = isPlainDag ? dags : equivalentMags(graph, targets, perfect);
      const found = typeof members === 'string' ? [] : members.map(graphOf);
      expect(found.map(spelling).sort()).toEqual(expected.map(spelling).sort());
      return isPlainDag ? 'dags' : 'mags';
    },
  );
  expect(Math.min(shares.dags, shares.mags)).toBeGreaterThan(0.01);
});

/** One change to one line, which may well leave an error. */
function edit(random: Random, text: string, names: readonly string[]): string {
  const lines = text.split('\n');
  const at = random.between(0, lines.length - 1);
  const [a, b] = random.sample(names, 2).map(quoted);
  const swap = (pattern: RegExp, words: readonly string[]) => {
    const i = random.pick([...lines.keys()].filter((i) => pattern.test(lines[i]))) ?? at;
    lines[i] = lines[i].replace(pattern, random.pick(words));
  };
  random.pick([
    () => swap(/ (->|<-|<->|--) /, [' -> ', ' <- ', ' <-> ', ' -- ']),
    () => swap(/ (->|<-|<->|--) /, [' -> ', ' <- ']),
    () => swap(/^(graph|mag|cpdag|pag) /, ['graph ', 'mag ', 'cpdag ', 'pag ']),
    () => swap(/^intervene (perfect )?/, ['intervene ', 'intervene perfect ']),
    () => swap(/^(latent|selection) /, ['latent ', 'selection ', '']),
    () => swap(/(?<=^graph G[1-9]) \{/, [' extends G0 {']),
    () =>
      swap(/^".*" (->|<->|--) .*/, ['', `${a} -> ${b}`, `exposure ${a}; outcome ${b}`, `intervene <${a}>`]),
    () => lines.splice(at, 0, ...lines.splice(at + 1, 1)),
    () => (lines[at] = lines[at].slice(0, -1)),
  ])();
  return lines.join('\n');
}

const everything = (analysis: Analysis, graph: string) => [
  reportOn(analysis),
  attempt(() => design(analysis)),
  ...(['essential', 'pag'] as const).map((name) => attempt(() => view(analysis, { graph, view: name }))),
  ...(['factors', 'colliders', 'invariances', 'members', 'adjustments'] as const).map((name) =>
    attempt(() => list(analysis, name, { graph, limit: 10 })),
  ),
];

test('after any edits, finished or not, the answers are those of a fresh analysis', () => {
  forAll(
    10,
    (random) => {
      const file = rivalFile(random, random.between(4, 12));
      const claims = Object.values(CLAIMS).flatMap((claim) => claim(random, file) ?? []);
      const texts = [file.text + claims.map(({ text }) => `check ${text}\n`).join('')];
      const names = oracle.observed(file.rivals[0].graph);
      while (texts.length < 8)
        texts.push(random.chance(0.2) ? random.pick(texts) : edit(random, texts.at(-1)!, names));
      return texts.map((text) => ({
        text,
        graph: random.pick(['G0', 'G1']),
        isInterrupted: random.chance(0.25),
      }));
    },
    (versions) => {
      let analysis: Analysis | undefined;
      for (const { text, graph, isInterrupted } of versions) {
        analysis = new Analysis(text, analysis);
        if (isInterrupted) for (const { job } of analysis.comparisons().items) job.advance(2);
        else expect(everything(analysis, graph)).toEqual(everything(new Analysis(text), graph));
      }
    },
  );
});

test('an exported `cpdag` or `pag` is legal, and equivalent to the graph that it came from', async () => {
  const random = new Random(1);
  let exported = 0;
  for (let i = 0; i < 40; i++) {
    const { text } = rivalFile(random, 1);
    for (const view of ['essential', 'pag'] as const) {
      if (typeof attempt(() => load(text).view({ view, under: '<>' })) === 'string') continue;
      const block = (await load(text).export({ view, under: '<>' })).replace(/^(cpdag|pag) G0/m, '$1 Class');
      expect(load(block).check().diagnostics).toEqual([]);
      expectToPass(text + block, ['G0 ~ Class', 'Class imap G0']);
      exported++;
    }
  }
  expect(exported).toBeGreaterThan(20);
});

test('a `do` claim under selection names the order of the two', () => {
  const document = load('a -> s <- b; selection s');
  expect(document.ask('a _||_ b do <a>').assumptions).toEqual(['selection acts after the intervention']);
  expect(document.ask('a _||_ b').assumptions).toBeUndefined();
});

test('each list and view of an unfinished `pag` says that one MAG stands for it', () => {
  const notesOf = (edges: string) => {
    const document = load(`pag P { ${edges} }`);
    return [
      ...(['members', 'colliders', 'independencies'] as const).map((name) => document.list(name).notes),
      document.list('separators', { nodes: ['a', 'b'] }).notes,
      ...(['pag', 'essential', 'moral'] as const).map((view) => document.view({ view }).notes ?? []),
    ];
  };
  for (const notes of notesOf('a -> b o-o c'))
    expect(notes).toContain('This assumes that one MAG that fits the unfinished PAG stands for it.');
  expect(notesOf('a o-o b').flat()).toEqual([]);
});
