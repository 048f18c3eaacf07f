import type { EdgeData, NodeData } from '../../protocol/protocol';
import type { NumberedView, ViewData } from '../view-data';
import { hasCircle } from '../../protocol/edges';
import { checkLimit, inOrder, withAttributes } from '../import/reader';
import { withoutRepeats } from '../import/parallel-edges';

export type Role = NodeData['roles'][number];
export type Warn = (message: string, line?: number) => void;

export interface BuiltNode {
  readonly name: string;
  readonly index: number;
  readonly roles: Role[];
  attributes?: Map<string, string>;
  joined: boolean;
}

export interface BuiltEdge {
  readonly from: BuiltNode;
  kind: EdgeData['kind'];
  readonly to: BuiltNode;
  readonly line: number;
  attributes?: Map<string, string>;
}

export type Owner = BuiltNode | BuiltEdge;

export function setAttribute(owner: Owner, key: string, value: string): void {
  (owner.attributes ??= new Map()).set(key, value);
}

/** A graph being read. As in DAGitty, to repeat a node or an edge adds to its attributes. */
export class ModelBuilder {
  readonly nodes = new Map<string, BuiltNode>();
  readonly notes: string[] = [];
  readonly edges: BuiltEdge[] = [];

  node(name: string): BuiltNode {
    let node = this.nodes.get(name);
    if (node) return node;
    node = { name, index: this.nodes.size, roles: [], attributes: undefined, joined: false };
    checkLimit('nodes', this.nodes.set(name, node).size);
    return node;
  }

  edge(from: BuiltNode, kind: EdgeData['kind'], to: BuiltNode, line: number): BuiltEdge {
    const edge = { from, kind, to, line, attributes: undefined };
    checkLimit('edges', this.edges.push(edge), line);
    from.joined = to.joined = true;
    return edge;
  }

  /** `type` is the word before the opening brace, in lower case. */
  finish(name: string | undefined, type: string, warn: Warn): NumberedView {
    const nodes = [...this.nodes.values()];
    const numbers = {
      names: nodes.map(({ name }) => name),
      ofNode: new Int32Array(nodes.map(({ index }) => index)),
      from: new Int32Array(this.edges.map(({ from }) => from.index)),
      to: new Int32Array(this.edges.map(({ to }) => to.index)),
    };
    const stated = this.edges.map(({ from, kind, to, attributes }) =>
      withAttributes({ from: from.name, kind, to: to.name }, attributes),
    );
    const edges = withoutRepeats(stated, numbers);
    return {
      name: name ?? 'main',
      kind: blockKind(type, this.edges, warn),
      nodes: nodes.map(({ name, roles, attributes }) =>
        withAttributes({ name, roles: inOrder(roles) }, attributes),
      ),
      edges,
      numbers: edges.length === stated.length ? numbers : undefined,
      experiments: [],
      ...(this.notes.length > 0 && { notes: this.notes }),
    };
  }
}

function blockKind(type: string, edges: readonly BuiltEdge[], warn: Warn): ViewData['kind'] {
  if (type === 'pag') return 'pag';
  const circled = edges.find(hasCircle);
  if (circled) {
    warn(`only a PAG has \`@\` marks, so this \`${type}\` is read as a \`pag\``, circled.line);
    return 'pag';
  }
  if (type === 'mag') return 'mag';
  if (type === 'pdag') return 'cpdag';
  const undirected = edges.find(({ kind }) => kind === '--');
  if (!undirected) return 'graph';
  const shown = `\`${undirected.from.name} -- ${undirected.to.name}\``;
  const isSelection = type === 'graph' || edges.some(({ kind }) => kind === '<->');
  const reading = isSelection
    ? 'selection on both ends: if it means "not oriented", the graph must be a `cpdag`'
    : `"not oriented", which makes this \`${type}\` a \`cpdag\`: if it means selection, change \`cpdag\` to \`graph\``;
  warn(`${shown} is read as ${reading}`, undirected.line);
  return isSelection ? 'graph' : 'cpdag';
}
