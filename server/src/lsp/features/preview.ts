import type { CancellationToken } from 'vscode-languageserver';
import { withNodeRenamed } from '../../ide/preview/editing/carry';
import { editsFor } from '../../ide/preview/edits';
import { emptyScene, preview } from '../../ide/preview/preview';
import { sourceOf } from '../../ide/preview/source';
import {
  EDIT_REQUEST,
  type EditParams,
  type EditResult,
  PREVIEW_REQUEST,
  type PreviewParams,
  type PreviewResult,
  SOURCE_REQUEST,
  type SourceParams,
} from '../../protocol/preview';
import { longWork } from '../long-work';
import type { Revision } from '../revision';
import { within } from '../scheduler';
import { answer, type Asked, FAULT, type Feature, isWanted, noAnswer } from '../session';

export const previewFeature: Feature = (session) => {
  const { connection, revisions } = session;
  connection.onRequest(PREVIEW_REQUEST, (params: PreviewParams, token: CancellationToken) => {
    const { uri, picks = {} } = params;
    const scene = emptyScene(revisions.has(uri) ? `${FAULT}.` : 'The file is not open.');
    const fallback = { version: revisions.get(uri)?.version ?? 0, picks, scene };
    return answer(session, 'Preview', uri, fallback, (revision) =>
      show({ session, revision, params, token }),
    );
  });
  connection.onRequest(SOURCE_REQUEST, ({ uri, version, picks, pane, part }: SourceParams) =>
    answer(session, 'Finding a source', uri, null, (revision) => {
      const span = version === revision.version && sourceOf(revision.analysis.model, picks, pane, part);
      return span ? revision.range(span) : null;
    }),
  );
  connection.onRequest<EditResult, void>(EDIT_REQUEST, (params: EditParams) =>
    answer<EditResult>(session, 'Editing', params.uri, noAnswer(session, params.uri), (revision) =>
      edit(revision, params),
    ),
  );
  return {};
};

/** A verdict that takes longer is left pending, so that the picture need not wait for it. */
const PATIENCE_MS = 50;

async function show(asked: Asked<PreviewParams>): Promise<PreviewResult> {
  const { session, revision, params } = asked;
  const { analysis, version } = revision;
  const request = { ...params, offset: params.position && revision.offset(params.position) };
  let result = preview(analysis, request);
  const isPatient = within(params.wait ? Infinity : PATIENCE_MS);
  const work = longWork(session, revision);
  while (result.pending) {
    await (params.wait ? work : session.scheduler).run(result.pending, () => isWanted(asked) && isPatient());
    if (!result.pending.done) break;
    result = preview(analysis, request);
  }
  if (result.pending && work.cancelled) result = preview(analysis, { ...request, cancelled: true });
  return { ...result, version, pending: result.pending !== undefined && !work.cancelled };
}

function edit(revision: Revision, { version, picks, change }: EditParams): EditResult {
  if (version !== revision.version)
    return { kind: 'none', reason: 'the text has changed since it was drawn' };
  const edits = editsFor(revision.analysis, picks, change);
  if ('reason' in edits) return edits;
  const renamed = change.kind === 'rename' ? withNodeRenamed(picks, change.name, change.to) : undefined;
  return { kind: 'edits', edits: revision.edits(edits), picks: renamed };
}
