import { guarded, Job } from '../../base/job';
import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  CodeActionTriggerKind,
} from 'vscode-languageserver';
import { none } from '../../base/none';
import type { Action, Outcome } from '../../ide/actions/action';
import { actionsAt } from '../../ide/actions/actions';
import { mendsAt } from '../../ide/actions/mends';
import { pasteFixes } from '../../ide/pasted';
import { quickFixes } from '../../ide/quick-fixes';
import { toDiagnostic } from './diagnostics';
import { within } from '../scheduler';
import { answer, type Asked, type Feature, isWanted, logFault, tell } from '../session';
import { workspaceEdit } from './workspace-edit';

const { QuickFix, Refactor, RefactorRewrite } = CodeActionKind;

/** What finds an action again when the client resolves it. */
interface Ticket {
  readonly uri: string;
  readonly revision: number;
  readonly offset: number;
  readonly id: string;
}

export const codeActionFeature: Feature = (session) => {
  session.connection.onCodeAction((params, token) =>
    answer(session, 'Code actions', params.textDocument.uri, [], async (revision) => {
      const asked = { session, revision, params, token };
      const listed = [...(await fixes(asked)), ...(await mends(asked)), ...(await actions(asked))];
      return revision.current ? listed : [];
    }),
  );
  session.connection.onCodeActionResolve((action, token) =>
    answer(session, 'A code action', (action.data as Ticket | undefined)?.uri, action, (revision) =>
      resolve({ session, revision, params: action, token }),
    ),
  );
  const provider = { codeActionKinds: [QuickFix, Refactor, RefactorRewrite], resolveProvider: true };
  return {
    codeActionProvider: session.capabilities.textDocument?.codeAction?.codeActionLiteralSupport && provider,
  };
};

const isAskedFor = ({ context }: CodeActionParams, kind: string): boolean =>
  context.only?.some((wanted) => wanted === '' || `${kind}.`.startsWith(`${wanted}.`)) ?? true;

async function fixes(asked: Asked<CodeActionParams>): Promise<CodeAction[]> {
  const { session, revision, params } = asked;
  if (!isAskedFor(params, QuickFix) && !isAskedFor(params, RefactorRewrite)) return [];
  const selection = { start: revision.offset(params.range.start), end: revision.offset(params.range.end) };
  // Mending pasted text piece by piece would read it as ours, which may not be what it means.
  const conversions = await pasteFixes(revision.analysis, selection);
  const trials = new Job(quickFixes(revision.analysis, selection));
  if (conversions.length === 0) await session.scheduler.run(trials, () => isWanted(asked));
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

/** How long a menu that the user has asked for waits for the edits that would mend a graph. */
const MENU_PATIENCE_MS = 150;

/** The search starts when the cursor arrives and goes on in the background, so a menu has what is known by then. */
async function mends(asked: Asked<CodeActionParams>): Promise<CodeAction[]> {
  const { session, revision, params } = asked;
  if (!isAskedFor(params, QuickFix) || !revision.current) return [];
  const search = mendsAt(revision.analysis, revision.offset(params.range.start));
  if (!search) return [];
  const report = (error: unknown): void => logFault(session, 'Mending a graph', error);
  const latest = revision.state(mends, () => ({ search: undefined as typeof search | undefined }));
  if (latest.search !== search) {
    latest.search = search;
    session.scheduler.run(search.job, () => revision.current && latest.search === search).catch(report);
  }
  if (params.context.triggerKind !== CodeActionTriggerKind.Automatic || search.soFar().length === 0) {
    const hasTime = within(MENU_PATIENCE_MS);
    await session.scheduler.run(search.job, () => isWanted(asked) && hasTime()).catch(report);
  }
  if (!revision.current) return [];
  return search
    .soFar()
    .map(({ title, edits }) => ({ title, kind: QuickFix, edit: workspaceEdit(session, revision, edits) }));
}

async function actions(asked: Asked<CodeActionParams>): Promise<CodeAction[]> {
  const { session, revision, params } = asked;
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
  const outcomes = await Promise.all(listed.map((action) => work(asked, action)));
  return outcomes.flatMap((outcome, i) =>
    outcome?.kind === 'edits'
      ? { title: listed[i].title, kind: Refactor, edit: workspaceEdit(session, revision, outcome.edits) }
      : [],
  );
}

async function resolve(asked: Asked<CodeAction>): Promise<CodeAction> {
  const { session, revision, params: unresolved, token } = asked;
  const { revision: listedIn, offset, id } = unresolved.data as Ticket;
  const listed = listedIn === revision.id ? actionsAt(revision.analysis, offset) : [];
  const action = listed.find((each) => each.id === id);
  const outcome = action && (await work(asked, action));
  if (token.isCancellationRequested) return unresolved;
  const isStale = listedIn !== revision.id || !revision.current;
  if (!isStale && outcome?.kind === 'edits')
    return { ...unresolved, edit: workspaceEdit(session, revision, outcome.edits) };
  const reason = outcome?.kind === 'none' ? outcome.reason : 'the search found nothing to add';
  await tell(session, `Nothing was added: ${isStale ? 'the file has changed, so ask again' : reason}.`);
  return unresolved;
}

async function work(asked: Asked, action: Action): Promise<Outcome | undefined> {
  const job = new Job(guarded(action.work(), none));
  await asked.session.scheduler.run(job, () => isWanted(asked));
  return job.result;
}
