import { listed } from '../../base/wording';
import type { Path } from '../../graph/mixed-graph';
import { CIRCLE, type PartialGraph } from '../../graph/partial-graph';
import type { DeclaredGraph } from '../../model/model';
import { type PathQuery, sharedEdges } from '../../theory/adjustment/path-query';
import type { PathKind } from '../../theory/paths/path-rules';
import { effectPaths } from '../../theory/paths/paths';
import { inOneLoop } from '../../theory/reading/loops';
import { effectOf } from '../effect/effect';
import { pathCaveats } from '../effect/path-caveats';
import { iGraphOf } from '../named-i-graph';
import { asWritten } from '../classes/member';
import { ROLES } from '../queries/options';
import { defineList, type Entries, type Entry } from './list';

/** A path from an exposure to an outcome. `arrows[i]` joins `nodes[i]` to `nodes[i + 1]`. */
export interface EffectPath {
  /** A path of a `cpdag` or `pag` is `possibly-causal` if it needs an edge that is not oriented. */
  readonly kind: 'causal' | 'possibly-causal' | 'biasing';
  readonly nodes: readonly string[];
  readonly arrows: readonly ('->' | '<-' | '<->' | '--' | 'o->' | '<-o' | 'o-o')[];
  /** False for a path through an `adjusted` or selection node that is causal, or is blocked wherever it is causal. */
  readonly open: boolean;
}

const CLASS_NOTE =
  'The biasing paths are those of definite status, which are open in every member. A possibly causal path may be causal in some members and biasing in others.';

const ABOUT = {
  summary: 'the biasing and causal paths from exposure to outcome',
  standIn: asWritten,
  options: ROLES,
} as const;

export const pathsList = defineList(ABOUT, ({ graph }) => {
  const effect = effectOf(graph);
  if ('reason' in effect) return effect;
  const given = [...effect.adjusted, ...graph.structure.graph.selection];
  const givenText = listed(iGraphOf(graph.structure).texts(given));
  return {
    kind: 'entries',
    entries: entries(graph, effect, new Set(given)),
    notes: [
      ...(effect.marks ? [CLASS_NOTE] : []),
      ...(given.length > 0 ? [`The biasing paths are those that are open given ${givenText}.`] : []),
      ...pathCaveats(graph, effect),
    ],
  };
});

/** The biasing paths come first, so that a list cut short cannot look free of them. */
function* entries(
  declared: DeclaredGraph,
  effect: PathQuery,
  given: ReadonlySet<number>,
): Entries<EffectPath> {
  const named = iGraphOf(declared.structure);
  const entryOf = (found: PathKind, path: Path): Entry<EffectPath> => {
    const { nodes, arrows: plain } = named.path(path);
    const arrows = declared.kind === 'pag' ? withCircles(effect.marks!, path, plain) : plain;
    const kind = found === 'causal' && arrows.some((arrow) => arrow !== '->') ? 'possibly-causal' : found;
    const blocker =
      found === 'causal'
        ? path.nodes.find(
            (node, i) => given.has(node) && !inOneLoop(sharedEdges(effect), node, path.nodes[i + 1]),
          )
        : undefined;
    const text = named.texts(path.nodes).map((name, i) => (i === 0 ? name : `${arrows[i - 1]} ${name}`));
    // In the members where it is not causal, the blocker may be a collider.
    const proviso = kind === 'possibly-causal' ? 'if causal, ' : '';
    return {
      item: { kind, nodes, arrows: arrows as EffectPath['arrows'], open: blocker === undefined },
      text: `${kind.replace('-', ' ')}: ${text.join(' ')}${blocker === undefined ? '' : ` (${proviso}blocked at ${named.text(blocker)})`}`,
    };
  };
  const gaveUp: string[] = [];
  for (const kind of ['biasing', 'causal'] as const) {
    const paths = effectPaths(effect, kind);
    let step = paths.next();
    for (; !step.done; step = paths.next()) yield step.value && entryOf(kind, step.value);
    if (step.value) gaveUp.push(`There may be more ${kind} paths: ${step.value.reason}.`);
  }
  return gaveUp.join(' ') || undefined;
}

/** A path of a class comes with a tail for each circle. */
function withCircles(graph: PartialGraph, { nodes }: Path, arrows: readonly string[]): string[] {
  return arrows.map((arrow, i) => {
    const end = graph.end(nodes[i], nodes[i + 1]);
    const [near, far] = [graph.marks[end] === CIRCLE, graph.farMark(end) === CIRCLE];
    if (near) return far ? 'o-o' : 'o->';
    return far ? '<-o' : arrow;
  });
}
