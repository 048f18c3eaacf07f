/** The colours that the preview takes from VS Code, and those of the text: for a light page, and a dark one. */
const COLOURS: readonly (readonly [light: string, dark: string, ...names: string[]])[] = [
  ['#ffffff', '#1f1f1f', 'editor-background'],
  ['#f6f6f6', '#282828', 'editorWidget-background'],
  ['#ffffff', '#313131', 'dropdown-background', 'input-background', 'menu-background'],
  ['#24292e', '#d4d4d4', 'editor-foreground', 'dropdown-foreground', 'input-foreground', 'menu-foreground'],
  ['#24292e', '#e6e6e6', 'button-secondaryForeground', 'inputOption-activeForeground'],
  ['#5c636b', '#a3a3a3', 'descriptionForeground'],
  ['#9a9fa5', '#707070', 'disabledForeground'],
  ['#d9dce0', '#3c3c3c', 'panel-border', 'menu-separatorBackground'],
  ['#c3c7cc', '#505050', 'dropdown-border', 'input-border', 'menu-border'],
  ['#e6e8eb', '#3a3a3a', 'button-secondaryBackground', 'list-hoverBackground', 'toolbar-hoverBackground'],
  ['#0a5fb4', '#0e6fc4', 'button-background', 'menu-selectionBackground'],
  ['#ffffff', '#ffffff', 'button-foreground', 'menu-selectionForeground'],
  ['#0a5fb4', '#58a8f5', 'focusBorder', 'inputOption-activeBorder', 'textLink-foreground', 'charts-blue'],
  ['#cfe3f8', '#24476b', 'inputOption-activeBackground', 'editor-selectionBackground'],
  ['#2b7a30', '#89d185', 'charts-green'],
  ['#d21c0f', '#f57070', 'charts-red'],
  ['#7038a8', '#bf93e0', 'charts-purple'],
  ['#946200', '#dcb534', 'editorWarning-foreground'],
  ['#00000030', '#00000070', 'widget-shadow'],
];

const darkness = matchMedia('(prefers-color-scheme: dark)');

/** Follows the system's choice of light or dark, under VS Code's names. */
export function applyTheme({ documentElement: { style }, body }: Document): void {
  const apply = (): void => {
    for (const [light, dark, ...names] of COLOURS)
      for (const name of names) style.setProperty(`--vscode-${name}`, darkness.matches ? dark : light);
    style.colorScheme = darkness.matches ? 'dark' : 'light';
    body.classList.toggle('vscode-dark', darkness.matches);
  };
  style.setProperty('--vscode-font-family', 'system-ui, sans-serif');
  style.setProperty('--vscode-font-size', '13px');
  darkness.addEventListener('change', apply);
  apply();
}
