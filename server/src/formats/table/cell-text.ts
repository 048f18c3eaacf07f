/** What a spreadsheet would run as a formula, and what reading a table would trim, skip or change. */
const FRAGILE = /^[-=+@＝＋－＠'#%/\s]|\s$|[\u00a0\u202f]/;

/** A leading apostrophe keeps a cell text in a spreadsheet; a last one keeps spaces at its end. */
export const toCell = (text: string): string =>
  FRAGILE.test(text) ? `'${text}${/[\s']$/.test(text) ? "'" : ''}` : text;

/** Undoes `toCell`. In any other cell, single quotes around it go and no-break spaces become spaces. */
export function fromCell(cell: string): string {
  if (cell.startsWith("'")) {
    const text = cell.slice(1).replace(/'$/, '');
    if (toCell(text) === cell || (text !== '' && cell.endsWith("'"))) return text;
  }
  return cell.replace(/[\u00a0\u202f]/g, ' ');
}
