import { describeFault, Job } from '../../base/job';
import { DiagnosticSeverity, DiagnosticTag, type Diagnostic as LspDiagnostic } from 'vscode-languageserver';
import { type Answer, undecided } from '../../analysis/claims/answer';
import { answerQuickAssertions, untilOneEnds } from '../../ide/assertions';
import { groundwork } from '../../ide/groundwork';
import { shownDiagnostics, triedPastes } from '../../ide/pasted';
import type { Diagnostic, Severity } from '../../syntax/diagnostic';
import { longWork } from '../long-work';
import type { Revision } from '../revision';
import { within } from '../scheduler';
import { logFault, type Session } from '../session';

const SEVERITIES: Record<Severity, DiagnosticSeverity> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  information: DiagnosticSeverity.Information,
};

/** The connection hands over one queued message a turn, so after this many no edit is waiting. */
const QUIET_TURNS = 3;
/** The first diagnostics wait this long for assertions that are still being decided. */
const GRACE_MS = 3;
/** Long enough for tables that were read before the edit, so that their diagnostics do not flicker. */
const DATA_GRACE_MS = 20;

const CANCELLED = undecided('the search was cancelled; an edit resumes it');

export function toDiagnostic(session: Session, revision: Revision, diagnostic: Diagnostic): LspDiagnostic {
  const { span, severity, code, message, hint, related, faint } = diagnostic;
  const showsRelated = session.capabilities.textDocument?.publishDiagnostics?.relatedInformation;
  return {
    range: revision.range(span),
    severity: faint ? DiagnosticSeverity.Hint : SEVERITIES[severity],
    ...(faint && { tags: [DiagnosticTag.Unnecessary] }),
    code,
    source: 'cgraph',
    message: hint === undefined ? message : `${message}\n${hint}`,
    relatedInformation: (showsRelated ? related : undefined)?.map((label) => ({
      location: { uri: revision.uri, range: revision.range(label.span) },
      message: label.message,
    })),
  };
}

/** Publishes all that is quick to find, then again as each long search ends, for as long as the revision is current. */
export async function publishDiagnostics(session: Session, revision: Revision): Promise<void> {
  const { connection, scheduler } = session;
  const isCurrent = (): boolean => revision.current;
  const publish = (diagnostics: readonly Diagnostic[]): void => {
    connection
      .sendDiagnostics({
        uri: revision.uri,
        version: revision.version,
        diagnostics: diagnostics.map((each) => toDiagnostic(session, revision, each)),
      })
      .catch((error) => logFault(session, 'Publishing', error));
  };

  for (let turn = 0; turn < QUIET_TURNS; turn++) await scheduler.pause();
  if (!isCurrent()) return;
  try {
    const { analysis } = revision;
    await scheduler.run(new Job(groundwork(analysis)), isCurrent);
    // A step of a test costs as much as the table is long, so with data, steps are no measure of what is quick.
    const mayWait = analysis.model.data.sources.length > 0 ? within(DATA_GRACE_MS) : () => true;
    if (analysis.model.data.sources.length > 0)
      await scheduler.run(analysis.checkData(), () => isCurrent() && mayWait());
    await scheduler.run(new Job(answerQuickAssertions(analysis)), () => isCurrent() && mayWait());
    if (!isCurrent()) return;
    const pasted = await triedPastes(analysis.model);
    if (!isCurrent()) return;
    const show = (unfinished?: Answer): void => publish(shownDiagnostics(analysis, unfinished, pasted));
    const hasTime = within(GRACE_MS);
    for (const job of analysis.pendingAssertions()) while (hasTime() && !job.advance(1));
    show();

    const work = longWork(session, revision);
    for (let jobs; (jobs = analysis.pendingAssertions()).length > 0;) {
      await work.run(new Job(untilOneEnds(jobs)));
      if (!isCurrent()) return;
      if (work.cancelled) return show(CANCELLED);
      show();
    }
  } catch (error) {
    logFault(session, 'Checking', error);
    // Silence would leave the last version's diagnostics standing, or pass for a clean file.
    const message = `the file was not checked: ${describeFault(error)}`;
    const hint = 'The next edit checks it again. The language server’s log has the details.';
    if (isCurrent())
      publish([{ code: 'internal', severity: 'error', span: { start: 0, end: 0 }, message, hint }]);
  }
}
