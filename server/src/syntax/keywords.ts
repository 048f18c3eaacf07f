import { AFTER_GRAPH, CLAIM_SIGNS, claimKindsAt, is, type Token, Type } from './tokens';

export const BLOCK_WORDS: readonly string[] = ['graph', 'lmg', 'mag', 'cpdag', 'pag', 'setting'];
export const ROLE_WORDS = ['latent', 'selection', 'exposure', 'outcome', 'adjusted', 'untargetable'] as const;
export const MODE_WORDS: readonly string[] = ['soft', 'controlled', 'perfect'];

/** Words that start a statement, when a name or a bracket follows. */
export const OPENERS: ReadonlyMap<string, number> = new Map([
  ...BLOCK_WORDS.map((word) => [word, Type.Block] as const),
  ...ROLE_WORDS.map((word) => [word, Type.Role] as const),
  ['remove', Type.Remove],
  ['intervene', Type.Intervene],
  ['assert', Type.Claim],
  ['check', Type.Claim],
]);

const signsAt: (...places: Parameters<typeof claimKindsAt>) => [string, number][] = (...places) =>
  claimKindsAt(...places).map((kind) => [CLAIM_SIGNS[kind].text, CLAIM_SIGNS[kind].type]);
const CLAIM_OPENERS = new Map(signsAt('before-nodes'));

/** Words that follow a name or a closing bracket, where no name can stand. */
const CLAIM_JOINERS = new Map([
  ...signsAt('after-graph', 'after-nodes'),
  ...Object.values(CLAIM_SIGNS).flatMap(({ joiners = {} }) => Object.entries(joiners)),
  ['under', Type.Under],
  ['do', Type.Do],
  ['as', Type.As],
]);
const JOINERS = new Map([
  [Type.Block, new Map([['extends', Type.Extends]])],
  [Type.Intervene, new Map([['as', Type.As]])],
  [Type.Claim, CLAIM_JOINERS],
  [Type.Under, CLAIM_JOINERS],
]);

const OTHER_WORDS = ['extends', 'data', 'by', 'not', 'direct', ...CLAIM_OPENERS.keys(), ...MODE_WORDS];

/** Whether a word in lower case is a keyword in some place. */
export const isKeyword = (word: string): boolean =>
  OPENERS.has(word) || CLAIM_JOINERS.has(word) || OTHER_WORDS.includes(word);

/** The token in lower case, if it could be a keyword. A quoted name, longer than its text, never is. */
export const wordOf = (token: Token | undefined): string =>
  token?.tokenTypeIdx === Type.Name && token.end - token.start === token.text.length
    ? token.text.toLowerCase()
    : '';

const startsOperand = (token: Token | undefined): boolean =>
  is(token, Type.Name) || is(token, Type.OpenBrace) || is(token, Type.OpenAngle);

const endsOperand = (token: Token): boolean =>
  is(token, Type.Name) || is(token, Type.CloseBrace) || is(token, Type.CloseAngle);

/** The type of the keyword with which these two tokens start a statement, if they do. */
export const openerOf = (first: Token, second: Token | undefined): number | undefined =>
  startsOperand(second) ? OPENERS.get(wordOf(first)) : undefined;

function mark(token: Token, type: number | undefined): boolean {
  if (type === undefined) return false;
  token.tokenTypeIdx = type;
  token.text = token.text.toLowerCase();
  return true;
}

/** Gives each name of one statement that stands where it is a keyword the type of that keyword. */
export function markKeywords(tokens: Token[]): void {
  if (tokens.length < 2) return;
  if (startsData(tokens[0], tokens[1])) return markData(tokens);
  if (!mark(tokens[0], openerOf(tokens[0], tokens[1])) && !is(tokens[0], Type.Under)) return;
  if (is(tokens[0], Type.Block) && tokens[0].text !== 'setting' && readsFile(tokens)) {
    mark(tokens[2], Type.From);
    if (is(tokens[3], Type.Name) && wordOf(tokens[3]) === '') tokens[3].tokenTypeIdx = Type.Path;
    return;
  }
  let first = 0;
  if (is(tokens[0], Type.Remove)) {
    const type = openerOf(tokens[1], tokens[2]);
    if (type === Type.Role || type === Type.Intervene) mark(tokens[++first], type);
  }
  const joiners = JOINERS.get(tokens[first].tokenTypeIdx);
  if (!joiners) return;
  let inUnder = false;
  let afterArrow = false;
  for (let i = first + 1; i < tokens.length; i++) {
    const word = wordOf(tokens[i]);
    const previous = tokens[i - 1];
    inUnder ||= is(previous, Type.Under);
    afterArrow ||= is(previous, Type.Arrow);
    // Elsewhere it is more likely part of a name that lacks its quotes, such as `age in years`.
    if (word === 'in' && !(afterArrow && endsOperand(previous))) continue;
    if (word === 'identifiable' && namesGraph(tokens, i)) continue;
    if (
      word === 'odds' &&
      (is(previous, Type.For) || is(previous, Type.Direct)) &&
      wordOf(tokens[i + 1]) === 'ratio'
    ) {
      mark(tokens[i], Type.Odds);
      mark(tokens[++i], Type.Ratio);
      continue;
    }
    if (word === 'over' && is(tokens[0], Type.Claim) && startsOverShared(tokens, i)) {
      mark(tokens[i], Type.Over);
      if (wordOf(tokens[i + 1]) === 'shared') mark(tokens[++i], Type.Shared);
      continue;
    }
    const joins = endsOperand(previous) || is(previous, Type.Minimal) || is(previous, Type.Shared);
    mark(tokens[i], joins ? joiners.get(word) : prefixType(word, previous, tokens[i + 1], inUnder));
  }
  if (is(tokens[0], Type.Claim)) markGraphName(tokens);
}

/** As in `graph G from "file"`. */
export const readsFile = (tokens: readonly Token[]): boolean =>
  is(tokens[1], Type.Name) && wordOf(tokens[2]) === 'from';

/** After a mode, `over` alone is the name of a setting. */
const startsOverShared = (tokens: readonly Token[], index: number): boolean =>
  (endsOperand(tokens[index - 1]) ||
    (is(tokens[index - 1], Type.Mode) && wordOf(tokens[index + 1]) === 'shared')) &&
  (is(tokens[2], Type.Tilde) || is(tokens[3], Type.Tilde));

/** As in `check identifiable is dag`, where `check identifiable is -> y` is about a node called `is`. */
const namesGraph = (tokens: readonly Token[], index: number): boolean =>
  AFTER_GRAPH.some((type) => type === CLAIM_JOINERS.get(wordOf(tokens[index + 1]))) &&
  !is(tokens[index - 1], Type.Colon) &&
  !is(tokens[index + 2], Type.Arrow);

/** Whether the token, after a name, goes on with the claim that `first` starts. */
export const joinsClaim = (first: Token, token: Token): boolean =>
  OPENERS.get(wordOf(first)) === Type.Claim && CLAIM_JOINERS.has(wordOf(token));

/** Two names in a row are no other statement, so a node can still be called `data`. */
export const startsData = (first: Token, second: Token): boolean =>
  is(second, Type.Name) && wordOf(first) === 'data';

const DATA_JOINERS = new Map([
  ['by', Type.By],
  ['under', Type.Under],
]);

function markData([keyword, path, joiner]: Token[]): void {
  mark(keyword, Type.Data);
  if (wordOf(path) !== '') return;
  path.tokenTypeIdx = Type.Path;
  mark(joiner, DATA_JOINERS.get(wordOf(joiner)));
}

function prefixType(
  word: string,
  previous: Token,
  next: Token | undefined,
  inUnder: boolean,
): number | undefined {
  const after = (...types: number[]): boolean => types.includes(previous.tokenTypeIdx);
  if (MODE_WORDS.includes(word)) {
    const beforeTarget =
      (is(next, Type.OpenAngle) || (inUnder && is(next, Type.Name))) && after(Type.Comma, Type.Mode);
    return beforeTarget || after(Type.Under, Type.Intervene) ? Type.Mode : undefined;
  }
  if (word === 'data' && after(Type.Fits)) return Type.Data;
  if (word === 'sample' && after(Type.In)) return Type.Sample;
  if (word === 'fits' && after(Type.Claim, Type.Not) && wordOf(next) === 'data') return Type.Fits;
  if (!startsOperand(next)) return undefined;
  if (word === 'not' && after(Type.Claim)) return Type.Not;
  if (word === 'direct' && after(Type.For)) return Type.Direct;
  return after(Type.Claim, Type.Not, Type.Colon) ? CLAIM_OPENERS.get(word) : undefined;
}

function markGraphName(tokens: Token[]): void {
  const first = is(tokens[1], Type.Not) ? 2 : 1;
  if (is(tokens[first], Type.Name) && AFTER_GRAPH.some((type) => is(tokens[first + 1], type))) {
    tokens[first].tokenTypeIdx = Type.GraphName;
  }
}
