// The study in a file: all of a `.cgraph` file, or the fences of a manuscript.
import { studyOf } from '../protocol/manuscript';
import { parse } from '../syntax/parse';
import { CannotRun } from './exit';
import { readText } from './files';

export interface StudyFile {
  /** The file's own text, from which messages quote. */
  readonly source: string;
  /** What the engine reads. It has the lines and columns of `source`. */
  readonly text: string;
  /** The same, without the room that a manuscript's prose took. */
  compact(): string;
}

export const isManuscript = (path: string): boolean => /\.(md|markdown|qmd|rmd)$/i.test(path);

export async function readStudy(path: string): Promise<StudyFile> {
  const source = await readText(path);
  if (!isManuscript(path)) return { source, text: source, compact: () => source };
  const fences = (await import('../formats/markdown')).fencesIn(source);
  if (fences.length === 0)
    throw new CannotRun(`${path} has no study. Write one in a fence that opens with \`\`\`cgraph.`);
  const text = studyOf(fences, source.split(/\r\n?|\n/));
  // An unfinished statement must stay an error, and not run on into the next fence.
  const compact = (): string => {
    const end = parse(text).diagnostics.length > 0 ? '\n;\n' : '\n';
    return fences.map(({ lines }) => lines.join('\n') + end).join('\n');
  };
  return { source, text, compact };
}
