import type { PickerId, Picks, PreviewTarget, ToggleId } from '../../../server/src/protocol/preview';

/** A choice in the toolbar overrides the claim or setting at the cursor. */
const byHand = (picks: Picks): Picks => ({ ...picks, claim: undefined, before: undefined, lost: undefined });

export function picked(picks: Picks, id: PickerId, value: string): Picks {
  const swapped = id === 'graph' && value === picks.against && { against: picks.graph };
  return {
    ...byHand(picks),
    ...swapped,
    ...(id === 'graph' && { test: undefined }),
    // A large pair is centred on its witness.
    ...(id === 'against' && { centre: undefined }),
    [id]: value || undefined,
  };
}

export function toggled(picks: Picks, id: ToggleId, on: boolean): Picks {
  if (id === 'ask') return { ...byHand(picks), asked: on ? [] : undefined, test: undefined };
  if (id === 'data') return { ...byHand(picks), data: on, test: undefined };
  return { ...picks, [id]: on };
}

/** A test takes the place of a question, as both mark their nodes alike. */
export const tested = (picks: Picks, test?: string, regime?: string): Picks => ({
  ...byHand(picks),
  data: true,
  asked: undefined,
  centre: undefined,
  test,
  regime,
});

/** A second click takes a node out of the question. Without one of its ends, the question starts again. */
export function clicked(picks: Picks, name: string): Picks {
  const { asked = [] } = picks;
  const place = asked.indexOf(name);
  if (place < 0) return { ...picks, asked: [...asked, name] };
  return { ...picks, asked: (place < 2 ? asked.slice(0, 2) : asked).toSpliced(place, 1) };
}

/** The picks for a preview that a lens opens: the lens's own replace the user's. */
export function opened(
  { districts, paths }: Picks,
  { graph, against, setting, mode, view, claim, data, test, regime }: PreviewTarget,
): Picks {
  return { districts, paths, graph, against, setting, mode, view, claim, data, test, regime };
}
