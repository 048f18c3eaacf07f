import type { Job } from '../../base/job';
import { type Hover, MarkupKind, type Position } from 'vscode-languageserver';
import { hover } from '../../ide/hover/hover';
import { jobsOf, toMarkdown, toPlainText } from '../../ide/hover/markup';
import type { Revision } from '../revision';
import { answer, type Asked, type Feature, isWanted, type Session } from '../session';

/** A hover cannot be updated once shown, so it waits this long for its slow rows, then goes without them. */
const PATIENCE_MS = 250;
/** The wait while a long search is running, which would take much of the time. */
const BUSY_PATIENCE_MS = 25;

export const hoverFeature: Feature = (session) => {
  session.connection.onHover(({ textDocument, position }, token) =>
    answer(session, 'Hover', textDocument.uri, null, (revision) =>
      hoverAt({ session, revision, params: position, token }),
    ),
  );
  return { hoverProvider: true };
};

/** The search for a slow row continues until the next edit, so that the next hover has it. */
function workOn({ scheduler }: Session, revision: Revision, job: Job<unknown>): Promise<void> {
  const started = revision.state(workOn, () => new Map<Job<unknown>, Promise<void>>());
  const work = started.get(job) ?? scheduler.run(job, () => revision.current);
  started.set(job, work);
  return work;
}

async function hoverAt(asked: Asked<Position>): Promise<Hover | null> {
  const { session, revision, params: position } = asked;
  const { capabilities, scheduler } = session;
  const found = hover(revision.analysis, revision.offset(position));
  if (found === undefined) return null;
  const range = revision.range(found.span);
  const patience = scheduler.busy ? BUSY_PATIENCE_MS : PATIENCE_MS;
  const jobs = jobsOf(found.cards);
  const quickPart = (job: Job<unknown>, steps = revision.quickSteps): Promise<void> =>
    scheduler.run(job, () => revision.current && steps-- > 0);
  const timedPart = new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, patience);
    Promise.all(jobs.map((job) => workOn(session, revision, job)))
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
  await Promise.all([timedPart, ...jobs.map((job) => quickPart(job))]);
  if (!isWanted(asked)) return null;
  if (capabilities.textDocument?.hover?.contentFormat?.[0] === MarkupKind.Markdown)
    return { range, contents: { kind: MarkupKind.Markdown, value: toMarkdown(found.cards) } };
  return { range, contents: { kind: MarkupKind.PlainText, value: toPlainText(found.cards) } };
}
