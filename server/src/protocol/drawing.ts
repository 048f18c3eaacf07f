// What the user does in the picture that changes the text.
import type { Edge, EdgeKind } from './edges';
import type { ExperimentData, GraphData, NodeData } from './protocol';

/** A node's centre, in the layout's units. */
export interface NodePosition {
  readonly name: string;
  readonly x: number;
  readonly y: number;
}

export type NodeRole = NodeData['roles'][number];

export const ROLES = [
  'exposure',
  'outcome',
  'adjusted',
  'latent',
  'selection',
  'untargetable',
] as const satisfies readonly NodeRole[];

/** The kinds of edge that may be drawn in a block, the usual one first. */
export function edgeKindsIn(kind: GraphData['kind']): readonly EdgeKind[] {
  if (kind === 'cpdag') return ['->', '--'];
  return kind === 'pag' ? ['->', '<->', '--', 'o->', 'o-o', 'o--'] : ['->', '<->', '--'];
}

export type DrawnExperiment = Pick<ExperimentData, 'target' | 'perfect' | 'alias'>;

/** The first of `v1`, `v2`, … that is not taken in either letter case. */
export function freeNodeName(names: Iterable<string>): string {
  const taken = new Set(Array.from(names, (name) => name.toLowerCase()));
  let count = 1;
  while (taken.has(`v${count}`)) count++;
  return `v${count}`;
}

/** A change to the one graph that is shown. */
export type Act =
  /** Without a name it gets a free one. With `link`, an edge leads to it. */
  | {
      readonly kind: 'add-node';
      readonly name?: string;
      readonly at?: Omit<NodePosition, 'name'>;
      readonly link?: Omit<Edge, 'to'>;
    }
  | { readonly kind: 'delete-node'; readonly name: string }
  | { readonly kind: 'rename'; readonly name: string; readonly to: string }
  | { readonly kind: 'role'; readonly name: string; readonly role: NodeRole; readonly on: boolean }
  | { readonly kind: 'add-edge'; readonly edge: Edge }
  | { readonly kind: 'delete-edge'; readonly edge: Edge }
  /** Reversed, or of another kind. */
  | { readonly kind: 'replace-edge'; readonly edge: Edge; readonly by: Edge }
  | { readonly kind: 'add-experiment'; readonly experiment: DrawnExperiment }
  | { readonly kind: 'delete-experiment'; readonly experiment: DrawnExperiment }
  /** With another target or mode. It keeps its name and its cost. */
  | {
      readonly kind: 'replace-experiment';
      readonly experiment: DrawnExperiment;
      readonly by: DrawnExperiment;
    };

export type Change =
  /** Asserts the answer to `picks.asked`. */
  | { readonly kind: 'assert' }
  /** A drag ended. `positions` has every node, and `moved` is the one that was dragged. */
  | { readonly kind: 'move'; readonly positions: readonly NodePosition[]; readonly moved: string }
  /** Forgets the positions, so that the graph is laid out afresh. */
  | { readonly kind: 'arrange'; readonly direction?: 'down' | 'right' }
  /** `positions` says where the nodes are drawn, so that they stay there. */
  | (Act & { readonly positions?: readonly NodePosition[] });
