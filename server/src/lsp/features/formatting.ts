import { formatting } from '../../ide/formatting';
import { answerOrFail, type Feature, tell } from '../session';

export const formattingFeature: Feature = {
  capabilities: () => ({ documentFormattingProvider: true }),
  listen(session) {
    session.connection.onDocumentFormatting(({ textDocument, options }) =>
      answerOrFail(session, 'Formatting', textDocument.uri, async (revision) => {
        const result = formatting(
          revision.analysis,
          options.insertSpaces ? ' '.repeat(options.tabSize) : '\t',
        );
        if (result.kind === 'edits') {
          return result.edits.map(({ span, text }) => ({ range: revision.range(span), newText: text }));
        }
        const { line } = revision.range(result.error.span).start;
        await tell(session, `Not formatted: there is an error on line ${line + 1}.`);
        return [];
      }),
    );
  },
};
