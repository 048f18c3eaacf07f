/** What biological networks share: signs, and interactions that have no direction. */
import type { EdgeData } from '../../protocol/protocol';
import type { Remarks } from '../import/text-cursor';

export type Sign = '+' | '-';

const POSITIVE =
  /^(\+|\+?1(\.0+)?|positive|(activat|stimulat|promot|up[-_ ]?regulat)(e|es|ion|ing|ory?)\b.*)$/i;
const NEGATIVE =
  /^([-−](1(\.0+)?)?|-+\||negative|(inhibit|repress|suppress|inactivat|down[-_ ]?regulat)(e?s?|ion|ing|ory?)\b.*)$/i;

export const signOf = (word: string): Sign | undefined =>
  POSITIVE.test(word) ? '+' : NEGATIVE.test(word) ? '-' : undefined;

/** The attributes that may state a sign in words. */
const SIGN_KEY = /^(interaction|relation|relationship|effect|type|mode|regulation)([-_ ]?type)?$/i;

/** OmniPath has a flag for each sign, and both may be set. */
function flaggedSign(attributes: Readonly<Record<string, string>>): Sign | undefined {
  const [up, down] = [/^is.?stimulation$/i, /^is.?inhibition$/i].map((title) =>
    Object.entries(attributes).some(
      ([key, flag]) => title.test(key) && /^(1(\.0+)?|t|true|yes)$/i.test(flag),
    ),
  );
  return up === down ? undefined : up ? '+' : '-';
}

/** Gives an arrow the `sign` that its other attributes state, in the one spelling. */
export function withSign(edge: EdgeData): EdgeData {
  const { attributes, kind } = edge;
  if (!attributes || kind !== '->') return edge;
  const stated = Object.entries(attributes).filter(
    // Under other headers, 1 is as likely a size or a code.
    ([key, value]) => SIGN_KEY.test(key) && (/^interaction$/i.test(key) || !/^[-−+]?\d/.test(value)),
  );
  const sign = Object.hasOwn(attributes, 'sign')
    ? signOf(attributes.sign)
    : (flaggedSign(attributes) ?? stated.map(([, value]) => signOf(value)).find(Boolean));
  return sign ? { ...edge, attributes: { ...attributes, sign } } : edge;
}

/** Repeated edges are merged, and the last sign must not win over the opposite one. */
export function withoutOpposedSigns(edges: readonly EdgeData[], remarks: Remarks): readonly EdgeData[] {
  const key = ({ from, kind, to }: EdgeData): string => `${from}\n${kind}\n${to}`;
  const having = (sign: Sign): string[] => edges.filter((edge) => edge.attributes?.sign === sign).map(key);
  const negative = new Set(having('-'));
  const opposed = new Set(having('+').filter((each) => negative.has(each)));
  if (opposed.size === 0) return edges;
  return edges.map((edge) => {
    if (!opposed.has(key(edge))) return edge;
    remarks.add('both signs are given for %s, so neither is kept', `${edge.from} ${edge.kind} ${edge.to}`);
    const kept = Object.entries(edge.attributes ?? {}).filter(([name]) => name !== 'sign');
    return { ...edge, attributes: Object.fromEntries(kept) };
  });
}

/**
 * In a network, `--` would claim selection, and a `cpdag` that nothing feeds back. More arrows never add a
 * separation, so with both of them each separation holds whichever is the true one.
 */
export function bothWays(edges: readonly EdgeData[], remarks: Remarks): EdgeData[] {
  const arrows = new Set(edges.filter(({ kind }) => kind === '->').map(({ from, to }) => `${from}\n${to}`));
  return edges.flatMap((edge): EdgeData[] => {
    if (edge.kind !== '--') return [edge];
    remarks.add(
      'interactions with no direction, such as %s, are read as an arrow each way: a separation then holds whichever way they act, but a connection may not, so delete the arrows that you can rule out',
      `${edge.from} -- ${edge.to}`,
    );
    const both: EdgeData[] = [
      { ...edge, kind: '->' },
      { ...edge, from: edge.to, kind: '->', to: edge.from },
    ];
    return both.filter(({ from, to }) => !arrows.has(`${from}\n${to}`) && arrows.add(`${from}\n${to}`));
  });
}

/** Relations in Cytoscape's, Pathway Commons' and SIGNOR's words that have no cause and effect. */
export const isMutual = (relation = ''): boolean =>
  /^(pp|gl|binds?|binding|interacts?([-_ ]with)?|(in[-_ ])?complex([-_ ]with)?|reacts[-_ ]with|neighbor[-_ ]of|association|coexpression)$/i.test(
    relation,
  );

export const isMutualEdge = ({ kind, attributes = {} }: EdgeData): boolean =>
  kind === '->' && Object.entries(attributes).some(([key, value]) => SIGN_KEY.test(key) && isMutual(value));
