import type { PickerId, Picks, PreviewTarget, ToggleId } from '../../../server/src/protocol/preview';

/** A choice in the toolbar overrides the claim or setting at the cursor. */
const byHand = (picks: Picks): Picks => ({ ...picks, claim: undefined, before: undefined });

export function picked(picks: Picks, id: PickerId, value: string): Picks {
  const swapped = id === 'graph' && value === picks.against && { against: picks.graph };
  return { ...byHand(picks), ...swapped, [id]: value || undefined };
}

export const toggled = (picks: Picks, id: ToggleId, on: boolean): Picks =>
  id === 'ask' ? { ...byHand(picks), asked: on ? [] : undefined } : { ...picks, [id]: on };

/** A second click takes a node out of the question. Without one of its ends, the question starts again. */
export function clicked(picks: Picks, name: string): Picks {
  const { asked = [] } = picks;
  const place = asked.indexOf(name);
  if (place < 0) return { ...picks, asked: [...asked, name] };
  return { ...picks, asked: (place < 2 ? asked.slice(0, 2) : asked).toSpliced(place, 1) };
}

/** The picks for a preview that a lens opens: the lens's own replace the user's. */
export function opened(
  { districts }: Picks,
  { graph, against, setting, mode, view, claim }: PreviewTarget,
): Picks {
  return { districts, graph, against, setting, mode, view, claim };
}
