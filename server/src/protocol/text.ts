/** VS Code finds markup in some plain strings, and ours hold the user's names. */

/** A lens or a quick pick draws `$(name)` as an icon, unless a backslash comes first. */
export const withoutIcons = (text: string): string => text.replace(/\$\([a-z\d-]+(~[a-z]+)?\)/gi, '\\$&');

/** Undoes `withoutIcons`, for an editor that draws none. */
export const withIcons = (text: string): string => text.replace(/\\(\$\([a-z\d-]+(~[a-z]+)?\))/gi, '$1');

/** A notification draws `[text](target)` as a link, which may run a command. */
export const withoutLinks = (text: string): string => text.replaceAll('](', '] (');
