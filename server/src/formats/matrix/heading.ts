import { CertainError } from '../import/reader';
import type { MatrixConvention } from '../import/sources';
import { lineAt } from '../import/text-cursor';

/** The last two are known only by their headings. */
export type Convention = MatrixConvention | 'showAmat' | 'transposed';

export interface Printout {
  readonly convention: Exclude<Convention, 'transposed'>;
  /** Where the convention is stated. */
  readonly line: number;
  /** The matrix alone, on the same lines. */
  readonly text: string;
}

/** What pcalg prints above a matrix, after any margin of knitr's. */
const HEADING = new RegExp(
  String.raw`^(?<margin>#[#>] )?[ \t]*(?:` +
    String.raw`Adjacency Matrix .amat. \(\d+ x \d+\) of type .(?<type>cpdag|pag).:` +
    String.raw`|(?:Adjacency Matrix G:[\s#>]*)?G\[i,j\] = (?<marks>1/2(?:/3)?) if edge mark.*` +
    String.raw`|Adjacency Matrix G:|(?<lingam>\$Bpruned))[ \t]*$`,
  'gm',
);
/** What R prints below it, or the next prompt. */
const END = /^(?:(?:Total n|N)umber of \w* ?edges:|attr\(,|\$\w+ *$|> )/m;
/** `as(fit, "matrix")` has its type below it. */
const TYPE_BELOW = /^(?<margin>#[#>] )?attr\(,"type"\)[\s#>]*\[1\] "(?:amat\.)?(?<type>cpdag|pag)"/gm;

/** One of pcalg's printouts, which say how they are coded. */
export function printoutIn(text: string): Printout | undefined {
  const [above, another] = text.matchAll(HEADING);
  if (another)
    throw new CertainError('a second matrix starts here: import one at a time', lineAt(text, another.index));
  const [found] = above ? [above] : text.matchAll(TYPE_BELOW);
  if (!found) return undefined;
  const { margin = '', type, marks, lingam } = found.groups as Record<string, string | undefined>;
  const start = above ? above.index + above[0].length : 0;
  const rest = text.slice(start, above ? undefined : found.index).replaceAll(`\n${margin}`, '\n');
  const body = above ? rest.split(END, 1)[0] : rest.replace(/^#[#>] |^> .*/gm, '');
  const matrix = { line: lineAt(text, found.index), text: '\n'.repeat(lineAt(text, start) - 1) + body };
  if (lingam) return { ...matrix, convention: 'lingam' };
  if (marks) return { ...matrix, convention: marks === '1/2' ? 'showAmat' : 'pcalg-pag' };
  if (type === 'cpdag') return { ...matrix, convention: 'pcalg-cpdag' };
  // pcalg calls a LiNGAM's table of truth values a `pag` too, and there the row causes the column.
  return { ...matrix, convention: type === 'pag' && !/ TRUE\b/.test(body) ? 'pcalg-pag' : 'matrix' };
}

const [CAUSE, EFFECT] = ['(?:from|cause|parent|source)s?', '(?:to|effect|child(?:ren)?|target)s?'];
/** `rows\columns` in the corner, or the columns' title above the rows', as R and pandas print them. */
const corner = (rows: string, columns: string): RegExp =>
  new RegExp(
    String.raw`^[|" ]*${rows} ?\\ ?${columns}\b|^ +${columns} *\n${rows} |^${columns} .*\n${rows} *$`,
    'im',
  );

/** Which side holds the causes, if the titles of the rows and the columns say so. */
export function causesIn(text: string): 'rows' | 'columns' | undefined {
  const top = text.slice(0, 20_000);
  if (corner(CAUSE, EFFECT).test(top)) return 'rows';
  return corner(EFFECT, CAUSE).test(top) ? 'columns' : undefined;
}
