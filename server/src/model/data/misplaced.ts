import type { Fix } from '../../syntax/diagnostic';
import { lineEndOf } from '../../syntax/text/lines';
import type { Block, DataStatement } from '../../syntax/tree';
import { replaceStatement } from '../edits/edits';
import type { Report } from '../report';

export function reportInBlock(text: string, statement: DataStatement, block: Block, report: Report): void {
  const move = (): Fix => ({
    title: 'Move it out of the block',
    preferred: true,
    edits: [
      {
        span: { start: block.start, end: block.start },
        text: text.slice(statement.start, statement.end) + lineEndOf(text),
      },
      replaceStatement({ text }, statement, []),
    ],
  });
  report.error('syntax', statement, 'data stands outside any block', {
    hint: 'All the graphs of a file are tested on the same data.',
    fixes: () => [move()],
  });
}
