import { Job } from '../../base/job';
import type { CodeLens, Command } from 'vscode-languageserver';
import type { Lens, LensContent } from '../../ide/lenses/lens';
import { lenses } from '../../ide/lenses/lenses';
import { OPEN_PREVIEW_COMMAND, type PreviewTarget } from '../../protocol/preview';
import { withoutIcons } from '../../protocol/text';
import { longWork } from '../long-work';
import type { Revision } from '../revision';
import { within } from '../scheduler';
import { answer, type Asked, FAULT, type Feature, isWanted, logFault, type Session } from '../session';

export const lensFeature: Feature = (session) => {
  session.connection.onCodeLens(({ textDocument }) =>
    answer(session, 'Listing lenses', textDocument.uri, [], (revision) => listLenses(session, revision)),
  );
  session.connection.onCodeLensResolve((lens, token) => {
    const uri = (lens.data as LensData | undefined)?.uri;
    return answer(session, 'Resolving a lens', uri, lens.command ? lens : unanswered(lens), (revision) =>
      resolveLens({ session, revision, params: lens, token }),
    );
  });
  return { codeLensProvider: { resolveProvider: true } };
};

interface LensData {
  readonly uri: string;
  readonly revision: number;
  readonly index: number;
}

/** A lens with no answer still needs a command: VS Code shows an error in the place of one that has none. */
const unanswered = (lens: CodeLens): CodeLens => ({ ...lens, command: { title: '…', command: '' } });

function toCommand(uri: string, { title, tooltip, graph, picks }: LensContent): Command {
  const [command, target] =
    graph === undefined ? [''] : [OPEN_PREVIEW_COMMAND, [{ uri, graph, ...picks } satisfies PreviewTarget]];
  return { title: withoutIcons(title), tooltip, command, arguments: target };
}

/** About what it costs both sides to resolve one lens in a request of its own. */
const ROUND_TRIP_MS = 0.15;
const LEAST_LISTING_MS = 2;

/** Works out the lenses' titles while that is quicker than a resolve request for each. The client resolves the rest. */
async function listLenses(session: Session, revision: Revision): Promise<CodeLens[]> {
  const { uri, id } = revision;
  const all = lenses(revision.analysis);
  // An edit may come while they are filled in, and positions then mean nothing.
  const ranges = all.map(({ offset }) => revision.range({ start: offset, end: offset }));
  await session.scheduler.run(new Job(fillIn(session, all)), () => revision.current);
  return all.map(({ job: { result } }, index) =>
    result && revision.current
      ? { range: ranges[index], command: toCommand(uri, result) }
      : { range: ranges[index], data: { uri, revision: id, index } satisfies LensData },
  );
}

/** A step for each lens in turn, so that those which wait for the same search all end with it. */
function* fillIn(session: Session, all: readonly Lens[]): Generator<void, void, void> {
  const start = performance.now();
  for (let open = all.filter(({ job, needsData }) => !job.done && !needsData); open.length > 0;) {
    const end = start + LEAST_LISTING_MS + open.length * ROUND_TRIP_MS;
    const left: Lens[] = [];
    for (const lens of open) {
      if (performance.now() > end) return;
      try {
        if (!lens.job.advance(1)) left.push(lens);
      } catch (error) {
        logFault(session, 'A lens', error);
      }
      yield;
    }
    open = left;
  }
}

/** An editor shows a lens's old text until it is resolved, so a long search must not hold the reply back. */
const PATIENCE_MS = 6;
/** A file that has just been opened has no old text, and its code runs for the first time. */
const FIRST_PATIENCE_MS = 100;
/** Enough to look up the tests that have run. The other lenses of the line are shown only with this one. */
const DATA_PATIENCE_MS = 2;

/** Tells, before each step, whether the reply can wait for it. */
function patience(revision: Revision): () => boolean {
  const hasTime = within(revision.isFirst ? FIRST_PATIENCE_MS : PATIENCE_MS);
  // Only a long search reads `deciding…`.
  let steps = 2 + revision.quickSteps;
  return () => steps-- > 0 || hasTime();
}

async function resolveLens(asked: Asked<CodeLens>): Promise<CodeLens> {
  const { session, revision, params: lens } = asked;
  const data = lens.data as LensData;
  const found = data.revision === revision.id ? lenses(revision.analysis).at(data.index) : undefined;
  if (found === undefined) return unanswered(lens);
  const { job } = found;
  const work = longWork(session, revision);
  const isPatient = found.needsData ? within(DATA_PATIENCE_MS) : patience(revision);
  const report = (error: unknown): void => logFault(session, 'A lens', error);
  await session.scheduler.run(job, () => isWanted(asked) && isPatient()).catch(report);
  if (isWanted(asked) && !job.done && !work.cancelled) {
    if (session.capabilities.workspace?.codeLens?.refreshSupport)
      refreshWhenDone(session, revision, job).catch(report);
    else await work.run(job, () => isWanted(asked)).catch(report);
  }
  if (!isWanted(asked)) return unanswered(lens);
  const waiting = found.needsData ? 'testing…' : 'deciding…';
  // A job that is done and has no result has thrown.
  const state = job.done ? FAULT : work.cancelled ? 'not decided: cancelled' : waiting;
  const content = job.result ?? unfinished(found, state);
  return { ...lens, command: toCommand(revision.uri, content) };
}

const unfinished = ({ soFar }: Lens, state: string): LensContent =>
  soFar ? { ...soFar, title: `${soFar.title} · ${state}` } : { title: state };

/** Searches that end within this time of each other share a refresh, which lists every lens again. */
const REFRESH_DELAY_MS = 20;

async function refreshWhenDone(session: Session, revision: Revision, job: Job<LensContent>): Promise<void> {
  const refresh = revision.state(refreshWhenDone, () => ({
    awaited: new Set<Job<LensContent>>(),
    isDue: false,
  }));
  if (refresh.awaited.has(job)) return;
  refresh.awaited.add(job);
  await longWork(session, revision)
    .run(job)
    .catch((error) => logFault(session, 'A lens', error));
  if (refresh.isDue || !revision.current) return;
  refresh.isDue = true;
  await new Promise((resolve) => setTimeout(resolve, REFRESH_DELAY_MS));
  refresh.isDue = false;
  if (revision.current) await session.connection.sendRequest('workspace/codeLens/refresh');
}
