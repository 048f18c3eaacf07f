import { createToken, type TokenType } from 'chevrotain';
import type { ClaimKind } from './tree';

const NAMES = [
  ...['Name', 'Arrow', 'Comma', 'Colon', 'Equals', 'Tilde', 'At', 'Bar', 'Independent'],
  ...['OpenBrace', 'CloseBrace', 'OpenAngle', 'CloseAngle', 'OpenBracket', 'CloseBracket'],
  ...['Semicolon', 'LineEnd', 'End'],
  // A character with no meaning, and a quote or comment that is never closed.
  ...['Stray', 'Unclosed'],
  // The scanner reads these as names; `markKeywords` tells them apart by their place.
  ...['Block', 'Extends', 'Role', 'Remove', 'Intervene', 'Mode', 'As', 'Claim', 'Not', 'GraphName'],
  ...['Imap', 'Minimal', 'Is', 'Invariant', 'Between', 'Adjust', 'For', 'Direct', 'Under', 'Do'],
  ...['Data', 'Path', 'By', 'Fits', 'Identifiable', 'Odds', 'Ratio', 'In', 'Sample'],
  ...['From', 'Over', 'Shared'],
] as const;

type Vocabulary<Value> = Readonly<Record<(typeof NAMES)[number], Value>>;

export const TOKENS = Object.fromEntries(
  NAMES.map((name) => [name, createToken({ name })]),
) as Vocabulary<TokenType>;

/** The number that stands for each token type in a token. */
export const Type = Object.fromEntries(
  NAMES.map((name) => [name, TOKENS[name].tokenTypeIdx]),
) as Vocabulary<number>;

/** Chevrotain reads only `tokenTypeIdx`. The rest makes it a `Word`, so that the tree needs no copy of it. */
export interface Token {
  tokenTypeIdx: number;
  text: string;
  readonly start: number;
  readonly end: number;
}

export const is = (token: Token | undefined, type: number): boolean => token?.tokenTypeIdx === type;

/** The closing bracket for each opening one. */
export const CLOSERS: ReadonlyMap<number, { readonly type: number; readonly text: string }> = new Map([
  [Type.OpenBrace, { type: Type.CloseBrace, text: '}' }],
  [Type.OpenAngle, { type: Type.CloseAngle, text: '>' }],
  [Type.OpenBracket, { type: Type.CloseBracket, text: ']' }],
]);

/** The sign or keyword that tells a kind of claim, and the other keywords that follow a name in it. */
interface ClaimSign {
  readonly text: string;
  readonly type: number;
  readonly place: 'after-graph' | 'before-nodes' | 'after-nodes';
  readonly joiners?: Readonly<Record<string, number>>;
}

export const CLAIM_SIGNS: Readonly<Record<ClaimKind, ClaimSign>> = {
  equivalent: { text: '~', type: Type.Tilde, place: 'after-graph' },
  imap: { text: 'imap', type: Type.Imap, place: 'after-graph' },
  'minimal-imap': { text: 'minimal', type: Type.Minimal, place: 'after-graph' },
  is: { text: 'is', type: Type.Is, place: 'after-graph' },
  fits: { text: 'fits', type: Type.Fits, place: 'after-graph' },
  separated: { text: '_||_', type: Type.Independent, place: 'after-nodes' },
  identifiable: { text: 'identifiable', type: Type.Identifiable, place: 'before-nodes' },
  invariant: {
    text: 'invariant',
    type: Type.Invariant,
    place: 'before-nodes',
    joiners: { between: Type.Between },
  },
  adjust: {
    text: 'adjust',
    type: Type.Adjust,
    place: 'before-nodes',
    joiners: { for: Type.For, in: Type.In },
  },
};

export const claimKindsAt = (...places: ClaimSign['place'][]): ClaimKind[] =>
  (Object.keys(CLAIM_SIGNS) as ClaimKind[]).filter((kind) => places.includes(CLAIM_SIGNS[kind].place));

/** The tokens that show the name before them to be a graph's. */
export const AFTER_GRAPH = [Type.Colon, ...claimKindsAt('after-graph').map((kind) => CLAIM_SIGNS[kind].type)];
