import type { Analysis } from '../../analysis/analysis';
import { edgeStatus, isDeclaredDag } from '../../analysis/classes/dag-class';
import { extend } from '../../analysis/design/proposal';
import { compelledMarks } from '../../analysis/classes/mag-class';
import { isClass } from '../../analysis/classes/member';
import { describeFamily } from '../../analysis/regime';
import { graphAsRead } from '../../analysis/named-i-graph';
import { CHILD, NEIGHBOUR, SPOUSE } from '../../graph/mixed-graph';
import { isTargetable } from '../../model/experiments/costs';
import { defaultFamily, OBSERVATIONAL } from '../../model/experiments/families';
import type { DeclaredEdge, DeclaredGraph, Family, GraphKind } from '../../model/model';
import type { EdgeKind } from '../../protocol/edges';
import { formatName, formatTarget } from '../../syntax/text/names';
import { magOf } from '../../theory/projection/mag';
import type { Search } from '../../base/search';
import { type Card, codes, type Text } from './markup';
import { slowRow } from './slow-row';

const KINDS: Record<EdgeKind, string> = {
  '->': 'directed',
  '<->': 'bidirected',
  '--': 'undirected',
  'o->': 'partly oriented',
  'o--': 'partly oriented',
  'o-o': 'unoriented',
};

export function edgeCard({ model, jobs }: Analysis, graph: DeclaredGraph, edge: DeclaredEdge): Card {
  const { from, kind, to } = edge;
  const [a, b] = [from, to].map((node) => formatName(graph.structure.names[node]));
  const family = defaultFamily(model, graph);
  const isJudged = !graph.broken && !isClass(graph) && !model.brokenExperiments;
  const status = isDeclaredDag(graph) ? statusAmongDags : statusAmongMags;
  const subject = { graph, family, part: `${from} ${to}` };
  return {
    title: `${a} ${kind === '->' && edge.attributes.get('sign') === '-' ? '-|' : kind} ${b}`,
    subtitle: `${KINDS[kind]} edge of ${formatName(graph.name)}`,
    rows: [
      {
        label: 'Meaning',
        text: meaning(graph.kind === 'lmg' ? 'graph' : graph.kind, kind, { code: a }, { code: b }),
      },
      ...(isJudged ? [slowRow(jobs, 'Compelled', subject, () => status(graph, family, edge))] : []),
    ],
  };
}

function meaning(block: GraphKind, kind: EdgeKind, a: Text[number], b: Text[number]): Text {
  switch (kind) {
    case '->':
      if (block === 'graph') return [a, ' is a direct cause of ', b];
      if (block === 'cpdag') return [a, ' is a direct cause of ', b, ' in every DAG of the class'];
      return [a, ' is an ancestor of ', b, ' or of the selection; they may also share a hidden cause'];
    case '<->':
      return [
        a,
        ' and ',
        b,
        block === 'graph'
          ? ' share a hidden cause'
          : ' are confounded, and neither is an ancestor of the other',
      ];
    case '--':
      if (block === 'cpdag')
        return ['one of ', a, ' and ', b, ' causes the other, and the class leaves open which'];
      return [a, ' and ', b, ' both affect who is selected; it does not mean that the direction is unknown'];
    case 'o->':
      return [b, ' is not an ancestor of ', a, '; the class leaves open whether ', a, ' is one of ', b];
    case 'o--':
      return [b, ' is an ancestor of ', a, ' or of the selection; the class leaves the mark at ', a, ' open'];
    case 'o-o':
      return ['nothing separates ', a, ' and ', b, ', and the class leaves both marks open'];
  }
}

function* statusAmongDags(graph: DeclaredGraph, family: Family, { from, to }: DeclaredEdge): Search<Text> {
  yield;
  const status = edgeStatus(graph, family, from, to)!;
  if (status.kind === 'observation')
    return ['yes, by observation alone: every equivalent DAG has this arrow'];
  if (status.kind === 'reversible') {
    const [first, second] = status.targets;
    return [
      `no: a DAG that is equivalent ${describeFamily(family)} reverses it. The experiment `,
      { code: first },
      ' or ',
      { code: second },
      ' would settle it',
    ];
  }
  if (status.targets.length === 0) return ['yes, by other arrows that the experiments settle'];
  return ['yes, by ', ...codes(status.targets, String), ', though not by observation alone'];
}

function* statusAmongMags(
  graph: DeclaredGraph,
  family: Family,
  { from, kind, to }: DeclaredEdge,
): Search<Text> {
  yield;
  const observed = yield* compelledMarks(graph, OBSERVATIONAL, from, to);
  if (observed.kind === 'none') return [`does not apply: ${observed.reason}`];
  const { graph: mixed, names } = graph.structure;
  if (
    !magOf(graphAsRead(graph.structure)).has(
      from,
      kind === '->' ? CHILD : kind === '<->' ? SPOUSE : NEIGHBOUR,
      to,
    )
  ) {
    const [inMag, inPag] = [{ code: observed.inMag }, { code: observed.inPag }];
    return ['not as written: the MAG has ', inMag, ' in its place, and observation fixes ', inPag];
  }
  if (observed.atFrom && observed.atTo)
    return ['yes, by observation alone: every equivalent MAG has ', { code: observed.inMag }];
  yield;
  const shared: Text = ['not by observation: the equivalent MAGs share only ', { code: observed.inPag }];
  const given = yield* compelledMarks(graph, family, from, to);
  if (given.kind === 'none') return [...shared, `. With the experiments, ${given.reason}`];
  const directed = `the directed MAGs that are equivalent ${describeFamily(family)} share `;
  if (given.atFrom && given.atTo) return [`yes, by the experiments: ${directed}`, { code: given.inMag }];
  const open = family.experiments.length > 0 ? [`no: ${directed}only `, { code: given.inPag }] : shared;
  // Under targets only directed MAGs count, which would rule out selection by decree.
  if (mixed.hasUndirected || mixed.selection.length > 0) return open;
  for (const ends of [[from], [to], [from, to]]) {
    if (!ends.every((end) => isTargetable(graph, end))) continue;
    yield;
    const further = ends.map((end) => ({ node: names[end], perfect: false }));
    const marks = yield* compelledMarks(graph, extend(family, further), from, to);
    if (marks.kind === 'marks' && marks.atFrom && marks.atTo)
      return [
        ...open,
        '. Adding ',
        ...codes(further, ({ node }) => formatTarget([node])),
        ' would settle it as ',
        { code: marks.inMag },
      ];
  }
  return open;
}
