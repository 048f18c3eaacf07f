import {
  type ClaimBody,
  type ClaimKind,
  type ClaimStatement,
  type Group,
  namesOf,
  type Operand,
  spanOf,
  type TermSyntax,
  type Word,
} from './tree';

/** Where a claim has names, for the code that treats all kinds alike. */
interface ClaimParts {
  /** The second graph of a pair. */
  readonly right?: Word;
  /** The lists that must not be empty, and the list after `|`. */
  readonly subjects?: readonly Group<TermSyntax>[];
  readonly given?: Group<TermSyntax>;
  /** Nodes and experiments anywhere else in the body. */
  readonly others?: readonly TermSyntax[];
}

const PARTS: { [K in ClaimKind]: (body: ClaimBody<K>) => ClaimParts } = {
  equivalent: ({ right }) => ({ right }),
  imap: ({ right }) => ({ right }),
  'minimal-imap': ({ right }) => ({ right }),
  is: () => ({}),
  fits: () => ({}),
  separated: ({ a, b, given }) => ({ subjects: [a, b], given }),
  invariant: ({ nodes, given, between }) => ({ subjects: [nodes], given, others: between }),
  adjust: ({ set, exposures, outcomes }) => ({ others: [set, exposures, outcomes].flatMap(namesOf) }),
  identifiable: ({ exposures, outcomes, given }) => ({ subjects: [exposures, outcomes].map(groupOf), given }),
};

export const groupOf = (operand: Operand): Group<TermSyntax> => ({
  ...spanOf(operand),
  items: namesOf(operand),
  braced: true,
});

export const claimParts = <K extends ClaimKind>(body: ClaimBody<K>): ClaimParts => PARTS[body.kind](body);

export const graphWords = ({ graph, body }: ClaimStatement): Word[] =>
  [graph, claimParts(body).right].filter((word) => word !== undefined);

export function termsOf(body: ClaimBody): TermSyntax[] {
  const { subjects = [], given, others = [] } = claimParts(body);
  return [...subjects, given].flatMap((group) => group?.items ?? []).concat(others);
}
