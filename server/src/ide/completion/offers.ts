import { canTarget, takesExperiments } from '../../model/experiments/experiments';
import type { DeclaredGraph } from '../../model/model';
import { show } from '../../model/report';
import { formatTarget } from '../../syntax/text/names';
import { is, Type } from '../../syntax/tokens';
import type { ClaimKind } from '../../syntax/tree';
import { follows, type Place } from './place';

/** Something that may stand at the cursor. */
export interface Offer {
  readonly kind: 'node' | 'graph' | 'setting' | 'experiment' | 'keyword' | 'attribute' | 'snippet';
  readonly label: string;
  readonly detail: string;
  /** What to insert. Without it, the label is a name, to be quoted where needed. */
  readonly text?: string;
}

/** Lazy, since a list is cut short long before a huge graph is exhausted. */
export type Offers = Iterable<Offer, void>;

const KEYWORDS = {
  graph: 'a named graph',
  lmg: 'a mixed graph that is read by m-separation as it stands',
  mag: 'a maximal ancestral graph',
  cpdag: 'a class of DAGs',
  pag: 'a class of MAGs',
  setting: 'a named list of experiments',
  layout: 'where nodes are drawn',
  at: 'its position, as x, y',
  tier: 'nodes that are drawn level, as in tier 1: a, b',
  direction: 'which way causes point',
  down: 'from top to bottom',
  right: 'from left to right',
  extends: 'start from another graph',
  from: 'read it from a file',
  latent: 'not observed',
  selection: 'selected on',
  exposure: 'the cause of interest',
  outcome: 'the effect of interest',
  adjusted: 'adjusted for',
  untargetable: 'no plan intervenes on it',
  remove: 'drop something inherited',
  intervene: 'an experiment',
  as: 'name the experiment',
  assert: 'a claim that must hold',
  check: 'show whether a claim holds',
  not: 'negate the claim',
  '~': 'is Markov equivalent to',
  imap: 'has no separation beyond those of',
  'minimal imap': 'is an I-map with no edge to spare',
  is: 'belongs to a class of graphs',
  'fits data': 'no test on the data refutes it',
  data: 'a table to test the graphs on',
  'data:': 'test it on the data alone',
  by: 'the column that gives each row’s experiment',
  '_||_': 'is separated from',
  '|': 'given',
  invariant: 'no experiment changes it',
  between: 'in two regimes',
  adjust: 'a valid adjustment set',
  identifiable: 'the effect follows from the study’s data',
  for: 'the effect to estimate',
  direct: 'the direct effect',
  'odds ratio': 'the causal odds ratio, as in a case-control study',
  ratio: 'the causal odds ratio',
  'in sample': 'the effect among the sampled',
  sample: 'the effect among the sampled',
  under: 'choose the experiments',
  'over shared': 'compare the nodes that both graphs have',
  shared: 'the nodes that both graphs have',
  do: 'cut nodes off from their causes',
  soft: 'changes a mechanism',
  controlled: 'the same change in each experiment',
  perfect: 'cuts its target off from its causes',
};

type Keyword = keyof typeof KEYWORDS;

interface ClaimForm {
  /** What is offered for its sign or keyword. */
  readonly label: Keyword;
  /** What may follow a name once the sign is there. */
  readonly next: readonly Keyword[];
  /** Whether an experiment can stand among its nodes. */
  readonly omegas?: true;
  /** Keyed by description. `G` and `H` are graphs, and `[x]` is a placeholder. */
  readonly snippets: Readonly<Record<string, string>>;
}

export const CLAIM_FORMS: Readonly<Record<ClaimKind, ClaimForm>> = {
  equivalent: {
    label: '~',
    next: ['under', 'over shared'],
    snippets: { equivalence: 'G ~ H', 'equivalence under experiments': 'G ~ H under <…>' },
  },
  imap: { label: 'imap', next: ['under'], snippets: { 'I-map': 'G imap H' } },
  'minimal-imap': { label: 'minimal imap', next: [], snippets: { 'minimal I-map': 'G minimal imap H' } },
  separated: {
    label: '_||_',
    next: ['|', 'under', 'do'],
    omegas: true,
    snippets: { separation: 'G: [a] _||_ [b] | [c]' },
  },
  invariant: {
    label: 'invariant',
    next: ['|', 'between', 'under'],
    snippets: { invariance: 'G: invariant [b] | [c]' },
  },
  identifiable: {
    label: 'identifiable',
    next: ['|', 'under'],
    snippets: { identification: 'G: identifiable [x] -> [y]' },
  },
  adjust: { label: 'adjust', next: ['for'], snippets: { adjustment: 'G: adjust {[z]} for [x] -> [y]' } },
  fits: { label: 'fits data', next: [], snippets: { 'fit to data': 'G fits data' } },
  is: { label: 'is', next: ['under'], snippets: { 'class of a graph': 'G is [dag]' } },
};

export const keywords = (...words: Keyword[]): Offer[] =>
  words.map((word) => ({ kind: 'keyword', label: word, text: word, detail: KEYWORDS[word] }));

export const graphNames = (graphs: readonly DeclaredGraph[]): Offer[] =>
  graphs.map(({ name, kind }) => ({ kind: 'graph', label: name, detail: kind }));

export function* nodes(
  graphs: readonly DeclaredGraph[],
  allows: (graph: DeclaredGraph, name: string) => boolean = () => true,
): Offers {
  for (const graph of graphs) {
    const detail = `node of ${show(graph.name)}`;
    for (const label of graph.structure.names)
      if (allows(graph, label)) yield { kind: 'node', label, detail };
  }
}

/** Inside `<…>`. */
export function targetNodes(place: Place, graphs: readonly DeclaredGraph[]): Offers {
  if (!follows(place, Type.OpenAngle, Type.Comma)) return [];
  const opening = place.before.findLastIndex((token) => is(token, Type.OpenAngle));
  const listed = new Set(place.before.slice(opening).map(({ text }) => text));
  return nodes(graphs.filter(takesExperiments), (graph, name) => canTarget(graph, name) && !listed.has(name));
}

/** Where a target must come: each node, with the brackets that it needs there. */
export function* wholeTargets(graphs: readonly DeclaredGraph[]): Offers {
  for (const offer of nodes(graphs.filter(takesExperiments), canTarget)) {
    const text = formatTarget([offer.label]);
    yield { ...offer, kind: 'experiment', label: text, text };
  }
}

export const OBSERVATION: Offer = {
  kind: 'experiment',
  label: '<>',
  text: '<>',
  detail: 'observation alone',
};
