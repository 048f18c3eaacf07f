// The keyword that a word was meant as: misspelt, or another word for the same thing.
import { OPENERS, wordOf } from '../keywords';
import { editsBetween, Speller } from '../text/suggest';
import type { Token } from '../tokens';

const SYNONYMS: Readonly<Record<string, string>> = {
  latent: 'latents unobserved unobservable unmeasured hidden unknown',
  selection: 'selected select',
  exposure: 'exposures exposed treatment treatments treated',
  outcome: 'outcomes response responses endpoint',
  adjusted:
    'adjust adjusting adjustment control controls controlled controlling condition conditioned conditioning ' +
    'confounder confounders covariate covariates stratify stratified',
  remove: 'delete drop',
  intervene: 'intervention interventions experiment experiments target perturb',
  check: 'test verify query',
  assert: 'claim expect',
  layout: 'layout positions',
  graph: 'dag digraph admg model network diagram',
};

const MEANINGS = new Map([
  ...[...OPENERS.keys()].map((word) => [word, word] as const),
  ...Object.entries(SYNONYMS).flatMap(([keyword, words]) =>
    words.split(' ').map((word) => [word, keyword] as const),
  ),
]);

/** Words that often start a variable's name, though they are a keyword's synonym or a letter away from one. */
const EVERYDAY =
  /^(?:treat(?:ment|ed)|response|control(?:led)?|condition|adjustment|target|test|drop|claim|unknown|intervention|experiment|latest|patent|remote|asset|assent|chick|cheek|election)$/;

export interface Meant {
  readonly keyword: string;
  /** The word could hardly be the start of a name. */
  readonly sure: boolean;
}

export function meantOpener(token: Token): Meant | undefined {
  const word = wordOf(token);
  const known = MEANINGS.has(word) ? word : new Speller().nearest(word, MEANINGS.keys());
  if (known === undefined) return undefined;
  const keyword = MEANINGS.get(known)!;
  const edits = editsBetween(word, known);
  // Too many ordinary words are that near to one of the synonyms.
  if (known !== keyword && edits > (word.length > 5 ? 1 : 0)) return undefined;
  return { keyword, sure: edits <= 1 && !EVERYDAY.test(word) };
}
