import type { Remark } from '../../protocol/preview';

export const plain = (text: string): Remark => ({ tone: 'plain', text });
