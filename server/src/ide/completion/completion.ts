// Completion: `place` reads the tokens around the cursor, and `statements` and `claims` say what may stand there.
import type { Model } from '../../model/model';
import { occurrences } from '../../model/names/occurrences';
import type { Span } from '../../syntax/diagnostic';
import { formatName, quote } from '../../syntax/text/names';
import { is, Type } from '../../syntax/tokens';
import type { Offer } from './offers';
import { type Place, placeAt } from './place';
import { offersAt } from './statements';

export interface Suggestion extends Offer {
  readonly text: string;
  /** What the editor matches the typed text against. */
  readonly filter: string;
}

export interface Completion {
  /** The text that a suggestion replaces. */
  readonly span: Span;
  readonly suggestions: readonly Suggestion[];
  /** There are more, so the editor must ask again as the user types. */
  readonly incomplete: boolean;
}

const MOST = 300;

export function complete(model: Model, offset: number, takesSnippets: boolean): Completion | undefined {
  const place = placeAt(model.text, model.tree, offset);
  if (!place) return undefined;
  const { start, end, quoted } = place.fragment;
  const phantoms = phantomNodes(model, place);
  const suits = (offer: Offer): boolean =>
    (takesSnippets || offer.kind !== 'snippet') &&
    (!quoted || offer.text === undefined) &&
    !(offer.kind === 'node' && phantoms.has(offer.label));
  const gather = (...tests: ((label: string) => boolean)[]): Offer[] => {
    const found = new Map<string, Offer>();
    for (const test of tests) {
      for (const offer of offersAt(model, place)) {
        if (found.size > MOST) break;
        if (!test(offer.label) || !suits(offer)) continue;
        const key = `${offer.kind} ${offer.label}`;
        if (!found.has(key)) found.set(key, offer);
      }
    }
    return [...found.values()];
  };

  // The editor filters a whole list better than this can, so only one that is too long is narrowed.
  let offers = gather(() => true);
  const incomplete = offers.length > MOST;
  if (incomplete) {
    const typed = place.fragment.typed.normalize().toLowerCase();
    offers = gather(
      (label) => typed !== '' && label.toLowerCase() === typed,
      (label) => label.toLowerCase().startsWith(typed),
      (label) => label.toLowerCase().includes(typed),
    ).slice(0, MOST);
  }
  const suggestions = offers.map((offer) => {
    const readsAsCircle = offer.label === 'o' && place.block?.header.keyword.text === 'pag';
    const text = offer.text ?? (quoted || readsAsCircle ? quote : formatName)(offer.label);
    return { ...offer, text, filter: quoted ? text : offer.label };
  });
  return { span: { start, end }, suggestions, incomplete };
}

/** The nodes that exist only because a half-typed name, or a keyword with nothing after it yet, reads as one. */
function phantomNodes(model: Model, { fragment, span, before, layout }: Place): Set<string> {
  if (layout) return new Set();
  const isKeyword = before.length > 0 && !is(before[0], Type.Name) && !is(before[0], Type.OpenBrace);
  const from = isKeyword && before.length <= 2 ? span.start : fragment.start;
  const inFragment = ({ start }: Span): boolean => from <= start && start < fragment.end;
  const names = new Set(occurrences(model, inFragment).map(({ word }) => word.text));
  if (names.size === 0) return names;
  for (const { kind, word } of occurrences(model, (each) => names.has(each.text) && !inFragment(each)))
    if (kind === 'node') names.delete(word.text);
  return names;
}
