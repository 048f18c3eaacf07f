/** VS Code finds markup in some plain strings, and ours hold the user's names. */

/** A lens or a quick pick draws `$(name)` as an icon, unless a backslash comes first. */
export const withoutIcons = (text: string): string => text.replace(/\$\([a-z\d-]+(~[a-z]+)?\)/gi, '\\$&');

/** A notification draws `[text](target)` as a link, which may run a command. */
export const withoutLinks = (text: string): string => text.replaceAll('](', '] (');

/** Why a workbook or another binary file is not imported, whether the editor or the import finds that out. */
export const NOT_TEXT =
  'it is not a text file. Save the sheet as CSV, or export the graph as text, and import that';
