import type { EdgeData } from '../../../server/src/protocol/protocol';
import type { NodeEmphasis } from '../../../server/src/protocol/emphasis';
import { spokenLabel } from '../../../server/src/render/maths/label';
import type { Shown } from '../overlaid';

/** Each kind of edge as seen from its first end, and from its second. */
const EDGES: Readonly<Record<EdgeData['kind'], readonly [string, string]>> = {
  '->': ['arrow to', 'arrow from'],
  '<->': ['bidirected edge with', 'bidirected edge with'],
  '--': ['undirected edge with', 'undirected edge with'],
  'o->': ['partially directed edge to', 'partially directed edge from'],
  'o-o': ['nondirected edge with', 'nondirected edge with'],
  'o--': ['partially undirected edge to', 'partially undirected edge from'],
};

const MARKS: Readonly<Partial<Record<NodeEmphasis, string>>> = {
  end: 'asked about',
  given: 'conditioned on',
  path: 'on the path',
};

/** What a screen reader says for each node of the layout: its name, its roles and its edges. */
export function spokenNodes({ layout, emphasis, pair }: Shown): string[] {
  const facts = new Map(
    layout.nodes.map(({ data }) => {
      const experiment = data.experiment && `${data.experiment.perfect ? 'perfect' : 'soft'} intervention`;
      const doubly = data.doublyIntervened && 'doubly intervened';
      return [
        data.name,
        [
          data.name,
          data.attributes?.label && spokenLabel(data.attributes.label),
          experiment,
          ...data.roles,
          doubly,
        ],
      ];
    }),
  );
  for (const { name, as } of emphasis?.nodes ?? []) facts.get(name)?.push(MARKS[as]);
  for (const [i, { data }] of layout.edges.entries()) {
    const owner = pair?.owners[i];
    const only = owner === undefined ? '' : ` only in ${pair?.titles[owner]}`;
    facts.get(data.from)?.push(`${EDGES[data.kind][0]} ${data.to}${only}`);
    facts.get(data.to)?.push(`${EDGES[data.kind][1]} ${data.from}${only}`);
  }
  for (const { a, b } of emphasis?.violations ?? []) {
    facts.get(a)?.push(`independence of ${b} refuted`);
    facts.get(b)?.push(`independence of ${a} refuted`);
  }
  return [...facts.values()].map((words) => words.filter(Boolean).join(', '));
}
