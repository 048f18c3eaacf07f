import {
  DocumentHighlightKind,
  LSPErrorCodes,
  ResponseError,
  type TextDocumentPositionParams,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { definitionsElsewhere, fileLinks } from '../../ide/navigation/other-files';
import { definitions, references } from '../../ide/navigation/navigation';
import { prepareRename, type Refusal, rename } from '../../ide/navigation/rename';
import { withoutLinks } from '../../protocol/text';
import { touches } from '../../syntax/tree';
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
    at('Definition', params, (revision, offset) => {
      const { model } = revision.analysis;
      const elsewhere = definitionsElsewhere(model, offset).map(({ path, text, span }) => {
        const other = TextDocument.create(uriOf(path, revision), 'cgraph', 0, text);
        const [start, end] = [other.positionAt(span.start), other.positionAt(span.end)];
        return { uri: other.uri, range: { start, end } };
      });
      // A `from` statement only stands in for what its file defines.
      const here = definitions(model, offset).filter(
        (span) =>
          elsewhere.length === 0 || !model.graphs.some((graph) => graph.origin && touches(graph.span, span)),
      );
      return [...here.map((span) => ({ uri: revision.uri, range: revision.range(span) })), ...elsewhere];
    }),
  );
  connection.onDocumentLinks(({ textDocument }) =>
    answer(session, 'Links', textDocument.uri, null, (revision) =>
      fileLinks(revision.analysis.model).map(({ span, path }) => ({
        range: revision.range({ start: span.start + 1, end: span.end - 1 }),
        target: uriOf(path, revision),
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
    documentLinkProvider: {},
    referencesProvider: true,
    documentHighlightProvider: true,
    renameProvider: session.capabilities.textDocument?.rename?.prepareSupport
      ? { prepareProvider: true }
      : true,
  };
};

/** A path that starts with a drive is absolute. */
const uriOf = (path: string, { uri }: Revision): string =>
  new URL(
    path
      .replace(/^(?=[a-z]:\/)/i, '/')
      .split('/')
      .map(encodeURIComponent)
      .join('/'),
    uri,
  ).href;

const failure = ({ reason }: Refusal): ResponseError =>
  new ResponseError(LSPErrorCodes.RequestFailed, withoutLinks(reason));
