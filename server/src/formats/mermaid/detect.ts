/** Without a direction, `graph` is also our word, and DOT's. */
export const FLOWCHART = String.raw`(?:flowchart(?:-elk)?(?:[ \t]+(?:T[BD]|BT|LR|RL))?|graph[ \t]+(?:T[BD]|BT|LR|RL))[ \t]*(?:;|%%|[\r\n](?!\s*\{)|\\n|$)`;
const OPENS = new RegExp(`^(?:${FLOWCHART}|graph[ \\t]*\\n[^{}\\n]*-->)`, 'i');

/** A document's fence, or the string in DiagrammeR's call. */
export const WRAPPER = /^[ \t]*(```+|~~~+)[ \t]*\{?mermaid\b.*|\bmermaid\(\s*(?:diagram\s*=\s*)?(["'])/m;

/** Past the comments, directives and front matter. */
export const diagramStart = (text: string): string =>
  text.slice(0, 20_000).replace(/^(?:\s|%%\{[^]*?\}%%|%%.*|---[ \t]*\n[^]*?\n[ \t]*---)*/, '');

export const opensAsFlowchart = (text: string): boolean => OPENS.test(diagramStart(text));
