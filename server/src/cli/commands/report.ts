import { format, parse } from 'node:path';
import { readFileSync } from 'node:fs';
import { svgAddress } from '../../protocol/report';
import { STANDARD_STREAM, statOf } from '../files';
import { refuseToOverwrite, writeResult } from '../output';
import { askFile } from '../question';
import { tell } from '../terminal';

/** By this, a later report knows that the figure is its own to replace. */
const MARK = '<!-- Written by cgraph report -->\n';

export async function report(path: string, flags: { graph?: string; output?: string }): Promise<void> {
  const { graph, output = STANDARD_STREAM } = flags;
  refuseToOverwrite(path, output);
  await askFile(
    path,
    'Writing the report',
    async (document) =>
      writeResult(output, await document.report({ graph, onFigure: (svg) => placeFigure(svg, output) })),
    (named) => refuseToOverwrite(named, output),
  );
}

/** Beside a Markdown file, as more readers of Markdown show a file than show an embedded picture. */
async function placeFigure(svg: string, output: string): Promise<string> {
  const { dir, name, ext } = parse(output);
  if (output === STANDARD_STREAM && process.stdout.isTTY)
    return 'figure.svg "To get the figure, name a file with -o."';
  const figure = format({ dir, base: `${name}-figure.svg` });
  const old = statOf(figure);
  const isFree = !old || (old.isFile() && readFileSync(figure, 'utf8').endsWith(MARK));
  if (ext === '' || !isFree) return svgAddress(svg);
  await writeResult(figure, svg + MARK);
  tell('note', `The figure is ${figure}.`);
  return encodeURIComponent(`${name}-figure.svg`);
}
