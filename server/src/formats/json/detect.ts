export const looksLikeJson = (text: string): boolean =>
  /^\s*(?:\[\s*)?\{\s*"(?:[^"\\\n]|\\.)*"\s*:/.test(text);
