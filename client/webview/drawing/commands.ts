// All that can be done at a spot. The menu lists it, and the keys come from the same list.
import {
  type DrawnExperiment,
  edgeKindsIn,
  type NodeRole,
  ROLES,
} from '../../../server/src/protocol/drawing';
import { type Edge, type EdgeKind, isSymmetric } from '../../../server/src/protocol/edges';
import type { NodeData } from '../../../server/src/protocol/protocol';
import type { Point } from '../../../server/src/render/geometry';
import { send } from '../host';
import type { Command } from './menu';
import type { Sketch, Spot } from './sketch';

/** What takes more from the user than one choice. */
export interface Dialogues {
  addNode(at: Point): void;
  rename(name: string, at: Point): void;
  connect(from: NodeData): void;
  openMenu(spot: Spot): void;
}

export const EDGE_NAMES: Readonly<Record<EdgeKind, readonly [sign: string, meaning: string]>> = {
  '->': ['→', 'Directed'],
  '<->': ['↔', 'Bidirected'],
  '--': ['—', 'Undirected'],
  'o->': ['∘→', 'Circle and arrowhead'],
  'o-o': ['∘–∘', 'Two circles'],
  'o--': ['∘—', 'Circle and tail'],
};

/** DAGitty's, where it has the role. */
const ROLE_KEYS: Readonly<Record<NodeRole, string>> = {
  exposure: 'e',
  outcome: 'o',
  adjusted: 'a',
  latent: 'u',
  selection: 's',
  untargetable: 't',
};

const DELETE = ['d', 'Delete', 'Backspace'];

const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

const edgeLabel = ({ from, kind, to }: Edge): string => `${from} ${EDGE_NAMES[kind][0]} ${to}`;

export const titleOf = ({ node, edge }: Spot): string => node?.name ?? (edge ? edgeLabel(edge) : 'Graph');

export function commandsAt(sketch: Sketch, dialogues: Dialogues, { at, node, edge }: Spot): Command[][] {
  const { nodes, edges } = sketch.picture;
  const omega = edge
    ? nodes.find(({ name, experiment }) => experiment && [edge.from, edge.to].includes(name))
    : node;
  if (omega?.experiment) return experimentCommands(sketch, omega.experiment, () => dialogues.connect(omega));
  if (edge) return edgeCommands(sketch, edge);
  if (!node) return graphCommands(sketch, () => dialogues.addNode(at));

  const { name, roles } = node;
  const omegas = nodes.filter(({ experiment }) => experiment);
  const isOmega = (end: string): boolean => omegas.some((each) => each.name === end);
  const takesExperiments = !['cpdag', 'pag'].includes(sketch.picture.kind) && !roles.includes('selection');
  const experimentOn = (perfect: boolean): Command => {
    const existing = omegas
      .map(({ experiment }) => experiment!)
      .findLast((each) => each.perfect === perfect && each.target.length === 1 && each.target[0] === name);
    const experiment = existing ?? { target: [name], perfect };
    return {
      label: perfect ? 'Perfect experiment' : 'Soft experiment',
      keys: [perfect ? 'p' : 'i'],
      checked: existing !== undefined,
      run: () => sketch.change({ kind: existing ? 'delete-experiment' : 'add-experiment', experiment }),
    };
  };
  return [
    ROLES.map((role) => ({
      label: role === 'latent' ? 'Latent (unobserved)' : capitalised(role),
      keys: [ROLE_KEYS[role]],
      checked: roles.includes(role),
      run: () => sketch.change({ kind: 'role', name, role, on: !roles.includes(role) }),
    })),
    takesExperiments ? [experimentOn(false), experimentOn(true)] : [],
    [
      { label: 'Draw an edge from here', keys: ['c'], run: () => dialogues.connect(node) },
      { label: 'Rename', keys: ['r', 'F2'], run: () => dialogues.rename(name, at) },
      { label: 'Delete', keys: DELETE, run: () => sketch.change({ kind: 'delete-node', name }) },
    ],
    // The keyboard reaches an edge through its nodes.
    edges
      .filter(({ from, to }) => (from === name || to === name) && !isOmega(from) && !isOmega(to))
      .map(({ from, kind, to }) => ({
        label: `${edgeLabel({ from, kind, to })} …`,
        run: () => dialogues.openMenu({ at, edge: { from, kind, to } }),
      })),
  ];
}

function edgeCommands(sketch: Sketch, edge: Edge): Command[][] {
  const { from, to } = edge;
  const replace = (by: Edge) => (): void => sketch.change({ kind: 'replace-edge', edge, by });
  const reverse = { label: 'Reverse', keys: ['r'], run: replace({ ...edge, from: to, to: from }) };
  // A symmetric edge has no direction to keep, so both are offered.
  const others = edgeKindsIn(sketch.picture.kind)
    .filter((kind) => kind !== edge.kind)
    .flatMap((kind) => [
      { from, kind, to },
      ...(isSymmetric(edge.kind) && !isSymmetric(kind) ? [{ from: to, kind, to: from }] : []),
    ]);
  return [
    isSymmetric(edge.kind) ? [] : [reverse],
    others.map((by, i) => ({ label: `Change to ${edgeLabel(by)}`, keys: [String(i + 1)], run: replace(by) })),
    [{ label: 'Delete', keys: DELETE, run: () => sketch.change({ kind: 'delete-edge', edge }) }],
  ];
}

function experimentCommands(sketch: Sketch, experiment: DrawnExperiment, addTarget: () => void): Command[][] {
  const { target, perfect } = experiment;
  const replace = (change: Partial<DrawnExperiment>) => (): void =>
    sketch.change({ kind: 'replace-experiment', experiment, by: { ...experiment, ...change } });
  return [
    [{ label: 'Perfect', keys: ['p'], checked: perfect, run: replace({ perfect: !perfect }) }],
    [
      { label: 'Add a target', keys: ['c'], run: addTarget },
      ...(target.length > 1 ? target : []).map((name) => ({
        label: `Take ${name} out of the target`,
        run: replace({ target: target.filter((each) => each !== name) }),
      })),
    ],
    [
      {
        label: 'Delete the experiment',
        keys: DELETE,
        run: () => sketch.change({ kind: 'delete-experiment', experiment }),
      },
    ],
  ];
}

function graphCommands(sketch: Sketch, addNode: () => void): Command[][] {
  const { nodes, direction: current = 'down' } = sketch.picture;
  const arrange = (label: string, direction: 'down' | 'right'): Command => ({
    label,
    checked: direction === current,
    run: () => sketch.change({ kind: 'arrange', direction }),
  });
  const layouts = [
    { label: 'Arrange again', keys: ['l'], run: () => sketch.change({ kind: 'arrange' }) },
    arrange('Top to bottom', 'down'),
    arrange('Left to right', 'right'),
  ];
  return [
    [{ label: 'Add a node', keys: ['n'], run: addNode }],
    nodes.length > 0 ? layouts : [],
    [
      { label: 'Undo', run: () => send({ kind: 'undo' }) },
      { label: 'Redo', run: () => send({ kind: 'redo' }) },
      { label: 'Save', run: () => send({ kind: 'save' }) },
    ],
  ];
}
