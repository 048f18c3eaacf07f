import { Job } from '../../base/job';
import type { Picks } from '../../protocol/preview';
import type { Search } from '../../base/search';

/** All its text is plain. */
export interface LensContent {
  readonly title: string;
  readonly tooltip?: string;
  /** What the title abridges. It opens the tooltip, where a long title is otherwise repeated. */
  readonly whole?: string;
  /** The graph whose preview a click opens. Without one, the lens is only text. */
  readonly graph?: string;
  /** What else that preview shows: a second graph, a family or a claim. */
  readonly picks?: Picks;
}

/** Where a lens stands is known at once. What it says is worked out when its job is advanced. */
export interface Lens {
  readonly offset: number;
  readonly job: Job<LensContent>;
  /** What it can say already, while its job looks for more to add. */
  readonly soFar?: LensContent;
  /** It reads or tests data, whose steps are long, so no reply waits for it. */
  readonly needsData?: boolean;
}

/** Takes what a lens can say before its search ends. */
export type Show = (soFar: LensContent) => void;

export const searchingLens = (offset: number, search: Search<LensContent>): Lens => ({
  offset,
  job: new Job(inPlainText(search)),
});

export const dataLens = (offset: number, search: Search<LensContent>): Lens => ({
  ...searchingLens(offset, search),
  needsData: true,
});

/** A lens whose verdict need not wait for the remarks that follow it. */
export function growingLens(offset: number, search: (show: Show) => Search<LensContent>): Lens {
  const lens: Lens & { soFar?: LensContent } = searchingLens(
    offset,
    search((soFar) => (lens.soFar = plain(soFar))),
  );
  return lens;
}

/** It leaves quoted names alone, which are the user's. */
const replacing = (text: string, old: string, replacement: string): string =>
  text.includes(old)
    ? text
        .split(/("(?:[^"\\]|\\.)*")/)
        .map((piece, i) => (i % 2 === 0 ? piece.replaceAll(old, replacement) : piece))
        .join('')
    : text;

/** Messages mark code with backticks, which a lens would show. */
const unmark = (text: string): string => replacing(text, '`', '');

/** A title that is longer may run off the edge of an editor beside the preview, so it needs a tooltip. */
const SHORT_TITLE = 40;

function plain({ title, tooltip = '', whole, graph, picks }: LensContent): LensContent {
  const opening = whole ?? (title.length > SHORT_TITLE ? title : '');
  return {
    // Editors put a bar between lenses.
    title: replacing(unmark(title), ' | ', ' given '),
    tooltip: unmark(`${opening}\n${tooltip}`.trim()) || undefined,
    graph,
    picks,
  };
}

function* inPlainText(search: Search<LensContent>): Search<LensContent> {
  return plain(yield* search);
}

/** Every lens takes a step before any takes a second, so what follows this does not hold up the verdicts. */
export function* afterTheOthers(): Search<void> {
  yield;
}

/** A lens that needs no search. */
export const plainLens = (offset: number, content: () => LensContent): Lens =>
  searchingLens(offset, inOneStep(content));

// eslint-disable-next-line require-yield -- a generator, so that nothing runs until it is asked for
function* inOneStep<Result>(compute: () => Result): Search<Result> {
  return compute();
}

/** A tooltip of whichever sentences there are, one to a line. */
export const sentences = (...parts: readonly (string | undefined)[]): string | undefined =>
  parts.flatMap((part) => (part ? [part.endsWith('.') ? part : `${part}.`] : [])).join('\n') || undefined;
