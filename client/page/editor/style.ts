import { EditorView } from '@codemirror/view';

const POPUP = {
  backgroundColor: 'var(--bar)',
  color: 'var(--ink)',
  borderColor: 'var(--vscode-menu-border)',
};
const PROSE = 'var(--vscode-font-size)/1.4 var(--vscode-font-family)';

/** The editor is in a shadow root, which the page's style sheet does not reach. Its variables do. */
export const style = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: '13px/1.5 var(--monospace)', fontVariantLigatures: 'none' },
  '.cm-content': { caretColor: 'var(--ink)' },
  '.cm-gutters': { backgroundColor: 'var(--paper)', color: 'var(--muted)', border: 'none' },
  '.cm-content ::selection': { backgroundColor: 'var(--vscode-editor-selectionBackground)' },
  '.cm-panels': { ...POPUP, font: PROSE },
  '.cm-textfield, .cm-button': { ...POPUP, backgroundImage: 'none', fontSize: 'inherit' },
  '.cm-tooltip': { ...POPUP, font: PROSE, borderRadius: '4px' },
  '.cm-tooltip-hover': { maxWidth: 'min(560px, 90vw)', maxHeight: '45vh', overflow: 'auto' },
  '.cm-tooltip code': { fontFamily: 'var(--monospace)' },
  '.cm-tooltip pre': { whiteSpace: 'pre-wrap' },
  '.cm-tooltip :is(td, th)': { padding: '0 10px 0 0', textAlign: 'start', verticalAlign: 'top' },
  '.cm-tooltip-autocomplete > ul > li[aria-selected]': { backgroundColor: 'var(--vscode-button-background)' },
  '.lenses': { padding: '2px 6px 0', font: '12px/1.35 var(--vscode-font-family)', color: 'var(--muted)' },
  '.lenses > *': { display: 'inline-block', marginRight: '16px', overflowWrap: 'anywhere' },
  '.stale .lenses': { opacity: 0.35 },
  '.lenses button': { padding: 0, border: 0, background: 'none', font: 'inherit', textAlign: 'start' },
  '.lenses button, .lenses button:focus': { color: 'inherit', cursor: 'pointer' },
  '.lenses button:hover': { color: 'var(--accent)', textDecoration: 'underline' },
});
