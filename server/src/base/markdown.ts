/** What opens markup, a link or a citation within a line. An underscore inside a word, as in `X_1`, opens nothing. */
const MARKUP = /[\\`*[\]<>&~|$@^]|(?<=[\]$])\(|:(?=\S)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|(?<=www)\./giu;

/** Text that stays text within a line of Markdown. */
export const escapeMarkdown = (text: string): string => text.replace(MARKUP, '\\$&');
