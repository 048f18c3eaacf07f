import type { Remark } from '../../protocol/preview';

export const plain = (text: string): Remark => ({ tone: 'plain', text });

/** The clause must start with a word of ours: names are case-sensitive. */
export const sentence = (clause: string): string => `${clause[0].toUpperCase()}${clause.slice(1)}.`;
