/** The start of the text, past any comments. */
export const opening = (text: string): string =>
  text.slice(0, 20_000).replace(/^(?:\s|(?:\/\/|#).*|\/\*[^]*?\*\/)*/, '');

export const opensAsGraph = (text: string): boolean =>
  /^(?:(?:strict|digraph|graph)\b(?!\s*(?:[=:]|<-)).{0,200}\s{0,200}[{[]|creator\s+")/i.test(opening(text));
