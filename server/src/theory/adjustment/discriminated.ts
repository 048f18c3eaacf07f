import type { MixedGraph } from '../../graph/mixed-graph';
import { CIRCLE, HEAD, type PartialGraph, TAIL } from '../../graph/partial-graph';
import { pagOf } from '../mag-class/pag';
import { finish } from '../../base/search';
import { isArrow, isVisible } from './amenability';

/**
 * Whether the marks show, of each triple that a path of the member's PAG discriminates, if it is a collider. All the
 * MAGs that fit then have the same colliders with order, and so are equivalent.
 */
export function settlesDiscriminated(marks: PartialGraph, member: MixedGraph): boolean {
  const pag = finish(pagOf(member));
  // A path discriminates a, b, c where a -> c is visible, and b has an arrowhead at a.
  return pag.targets.every((_, end) => {
    if (!isArrow(pag, end)) return true;
    let isSettled = true;
    pag.forEachTriangle(end, (fromA, fromC) => {
      const sides = [marks.farMark(fromA), marks.farMark(fromC)];
      if (pag.marks[fromA] === HEAD && sides.includes(CIRCLE) && !sides.includes(TAIL)) isSettled = false;
    });
    return isSettled || !isVisible(pag, end);
  });
}
