/** Two pairs of brackets that touch, or one with parents, at the start of a line or of what R printed. */
export const looksLikeModelString = (text: string): boolean =>
  /\bmodel2network\s*\(|^(?!#[^#>])[ \t#>]*(?:\[1\] +"?|")?\[[^[\]|",\n]+(?:\]\[[^[\]",\n]+\]|\|[^[\]|"\n]+\]|\](?:\s*\[[^[\]|",\n]+\])*\s*\[[^[\]|",\n]+\|)/m.test(
    text.slice(0, 5_000),
  );
