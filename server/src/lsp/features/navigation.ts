import {
  DocumentHighlightKind,
  LSPErrorCodes,
  ResponseError,
  type TextDocumentPositionParams,
} from 'vscode-languageserver';
import { definitions, references } from '../../ide/navigation/navigation';
import { prepareRename, type Refusal, rename } from '../../ide/navigation/rename';
import { withoutLinks } from '../../protocol/text';
import type { Revision } from '../revision';
import { answer, answerOrFail, type Feature, tell } from '../session';
import { workspaceEdit } from './workspace-edit';

export const navigationFeature: Feature = (session) => {
  const { connection } = session;
  const at = <Result>(
    feature: string,
    { textDocument, position }: TextDocumentPositionParams,
    compute: (revision: Revision, offset: number) => Result,
  ): Promise<Result | null> =>
    answer(session, feature, textDocument.uri, null, (revision) =>
      compute(revision, revision.offset(position)),
    );

  connection.onDefinition((params) =>
    at('Definition', params, (revision, offset) =>
      definitions(revision.analysis.model, offset).map((span) => ({
        uri: revision.uri,
        range: revision.range(span),
      })),
    ),
  );
  connection.onReferences((params) =>
    at('References', params, (revision, offset) =>
      references(revision.analysis.model, offset)
        .filter(({ declares }) => params.context.includeDeclaration || !declares)
        .map(({ span }) => ({ uri: revision.uri, range: revision.range(span) })),
    ),
  );
  connection.onDocumentHighlight((params) =>
    at('Highlights', params, (revision, offset) =>
      references(revision.analysis.model, offset).map(({ span, declares }) => ({
        range: revision.range(span),
        kind: declares ? DocumentHighlightKind.Write : DocumentHighlightKind.Read,
      })),
    ),
  );
  connection.onPrepareRename(({ textDocument, position }) =>
    answerOrFail(session, 'Rename', textDocument.uri, (revision) => {
      const prepared = prepareRename(revision.analysis.model, revision.offset(position));
      if (prepared.kind === 'refused') throw failure(prepared);
      return { range: revision.range(prepared.span), placeholder: prepared.here.word.text };
    }),
  );
  connection.onRenameRequest(({ textDocument, position, newName }) =>
    answerOrFail(session, 'Rename', textDocument.uri, (revision) => {
      const renamed = rename(revision.analysis.model, revision.offset(position), newName);
      if (renamed.kind === 'refused') throw failure(renamed);
      if (renamed.note) void tell(session, renamed.note);
      return workspaceEdit(session, revision, renamed.edits);
    }),
  );
  return {
    definitionProvider: true,
    referencesProvider: true,
    documentHighlightProvider: true,
    renameProvider: session.capabilities.textDocument?.rename?.prepareSupport
      ? { prepareProvider: true }
      : true,
  };
};

const failure = ({ reason }: Refusal): ResponseError =>
  new ResponseError(LSPErrorCodes.RequestFailed, withoutLinks(reason));
