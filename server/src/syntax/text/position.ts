/** The two numbers of a `pos`, as written. Nothing, if the text is not a position. */
export function coordinatesOf(pos: string): string[] | undefined {
  const parts = pos.match(/[^\s,;!()]+/g);
  return parts?.length === 2 && parts.every((part) => Number.isFinite(Number(part))) ? parts : undefined;
}

/** A finite decimal number, as a layout takes it. */
export const isNumber = (text: string): boolean =>
  /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) && Number.isFinite(Number(text));
