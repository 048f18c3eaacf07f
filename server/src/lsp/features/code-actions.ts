import { guarded, Job } from '../../base/job';
import {
  type CancellationToken,
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  CodeActionTriggerKind,
} from 'vscode-languageserver';
import { none } from '../../base/none';
import type { Action, Outcome } from '../../ide/actions/action';
import { actionsAt } from '../../ide/actions/actions';
import { pasteFixes } from '../../ide/pasted';
import { quickFixes } from '../../ide/quick-fixes';
import { toDiagnostic } from './diagnostics';
import type { Revision } from '../revision';
import { answer, type Feature, type Session, tell } from '../session';
import { workspaceEdit } from './workspace-edit';

const { QuickFix, Refactor, RefactorRewrite } = CodeActionKind;

/** What finds an action again when the client resolves it. */
interface Ticket {
  readonly uri: string;
  readonly revision: number;
  readonly offset: number;
  readonly id: string;
}

export const codeActionFeature: Feature = {
  capabilities: ({ capabilities: { textDocument } }) => ({
    codeActionProvider: textDocument?.codeAction?.codeActionLiteralSupport && {
      codeActionKinds: [QuickFix, Refactor, RefactorRewrite],
      resolveProvider: true,
    },
  }),
  listen(session) {
    session.connection.onCodeAction((params, token) =>
      answer(session, 'Code actions', params.textDocument.uri, [], async (revision) => {
        const listed = [
          ...(await fixes(session, revision, params, token)),
          ...(await actions(session, revision, params, token)),
        ];
        return revision.current ? listed : [];
      }),
    );
    session.connection.onCodeActionResolve((action, token) =>
      answer(session, 'A code action', (action.data as Ticket | undefined)?.uri, action, (revision) =>
        resolve(session, revision, action, token),
      ),
    );
  },
};

const isAskedFor = ({ context }: CodeActionParams, kind: string): boolean =>
  context.only?.some((wanted) => wanted === '' || `${kind}.`.startsWith(`${wanted}.`)) ?? true;

async function fixes(
  session: Session,
  revision: Revision,
  params: CodeActionParams,
  token: CancellationToken,
): Promise<CodeAction[]> {
  if (!isAskedFor(params, QuickFix) && !isAskedFor(params, RefactorRewrite)) return [];
  const selection = { start: revision.offset(params.range.start), end: revision.offset(params.range.end) };
  // Mending pasted text piece by piece would read it as ours, which may not be what it means.
  const conversions = await pasteFixes(revision.analysis, selection);
  const trials = new Job(quickFixes(revision.analysis, selection));
  if (conversions.length === 0)
    await session.scheduler.run(trials, () => revision.current && !token.isCancellationRequested);
  return (trials.result ?? conversions)
    .map(({ diagnostic, fix }) => ({
      title: fix.title,
      kind: fix.partial ? RefactorRewrite : QuickFix,
      isPreferred: fix.preferred,
      diagnostics: [toDiagnostic(session, revision, diagnostic)],
      edit: workspaceEdit(session, revision, fix.edits),
    }))
    .filter(({ kind }) => isAskedFor(params, kind));
}

async function actions(
  session: Session,
  revision: Revision,
  params: CodeActionParams,
  token: CancellationToken,
): Promise<CodeAction[]> {
  if (!isAskedFor(params, Refactor) || !revision.current) return [];
  const offset = revision.offset(params.range.start);
  const listed = actionsAt(revision.analysis, offset);
  const client = session.capabilities.textDocument?.codeAction;
  if (client?.dataSupport && client.resolveSupport?.properties.includes('edit'))
    return listed.map(({ id, title }) => ({
      title,
      kind: Refactor,
      data: { uri: revision.uri, revision: revision.id, offset, id } satisfies Ticket,
    }));
  // This client needs the edits at once, so it gets these actions only when the user asks.
  if (params.context.triggerKind === CodeActionTriggerKind.Automatic) return [];
  const outcomes = await Promise.all(listed.map((action) => work(session, revision, action, token)));
  return outcomes.flatMap((outcome, i) =>
    outcome?.kind === 'edits'
      ? { title: listed[i].title, kind: Refactor, edit: workspaceEdit(session, revision, outcome.edits) }
      : [],
  );
}

async function resolve(
  session: Session,
  revision: Revision,
  unresolved: CodeAction,
  token: CancellationToken,
): Promise<CodeAction> {
  const { revision: listedIn, offset, id } = unresolved.data as Ticket;
  const action =
    listedIn === revision.id
      ? actionsAt(revision.analysis, offset).find((each) => each.id === id)
      : undefined;
  const outcome = action && (await work(session, revision, action, token));
  if (token.isCancellationRequested) return unresolved;
  const isStale = listedIn !== revision.id || !revision.current;
  if (!isStale && outcome?.kind === 'edits')
    return { ...unresolved, edit: workspaceEdit(session, revision, outcome.edits) };
  const reason = isStale
    ? 'the file has changed, so ask again'
    : outcome?.kind === 'none'
      ? outcome.reason
      : 'the search found nothing to add';
  await tell(session, `Nothing was added: ${reason}.`);
  return unresolved;
}

async function work(
  session: Session,
  revision: Revision,
  action: Action,
  token: CancellationToken,
): Promise<Outcome | undefined> {
  const job = new Job(guarded(action.work(), none));
  await session.scheduler.run(job, () => revision.current && !token.isCancellationRequested);
  return job.result;
}
