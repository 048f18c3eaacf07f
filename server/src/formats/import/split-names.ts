/** A letter, perhaps with a number, as in `a -> b c1 -> d`. */
const SYMBOL = /^(?:\p{L}[_.]?\d*|\d+)$/u;

/** Whether the end of one edge and the start of the next, with only spaces between, could be meant as one name. */
export const mayBeOneName = (left: string, right: string): boolean =>
  left !== right && !(SYMBOL.test(left) && SYMBOL.test(right));
