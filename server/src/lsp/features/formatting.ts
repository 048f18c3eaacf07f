import { formatting } from '../../ide/formatting';
import { answerOrFail, type Feature, tell } from '../session';

export const formattingFeature: Feature = (session) => {
  session.connection.onDocumentFormatting(({ textDocument, options }) =>
    answerOrFail(session, 'Formatting', textDocument.uri, async (revision) => {
      const indent = options.insertSpaces ? ' '.repeat(options.tabSize) : '\t';
      const result = formatting(revision.analysis, indent);
      if (result.kind === 'edits') return revision.edits(result.edits);
      const { line } = revision.range(result.error.span).start;
      await tell(session, `Not formatted: there is an error on line ${line + 1}.`);
      return [];
    }),
  );
  return { documentFormattingProvider: true };
};
