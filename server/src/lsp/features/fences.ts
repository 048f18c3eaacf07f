import { Job } from '../../base/job';
import { recentMemo } from '../../base/memo';
import { fenceContents } from '../../ide/fences';
import { FENCES_REQUEST, type FencesParams, type FenceView } from '../../protocol/manuscript';
import { answer, type Session } from '../session';

const MOST_REMEMBERED = 64;

/** Without `draw`, a fence keeps its text, and still gets its verdicts. */
export function serveFences(session: Session): void {
  const { draw } = session;
  const drawn = recentMemo<Promise<string>>(MOST_REMEMBERED);
  session.connection.onRequest(FENCES_REQUEST, ({ uri, fences }: FencesParams) =>
    answer<FenceView[]>(session, 'Drawing fences', uri, [], async (revision) => {
      const startOf = (line: number): number => revision.offset({ line, character: 0 });
      const spans = fences.map(({ line, count }) => ({ start: startOf(line), end: startOf(line + count) }));
      const job = new Job(fenceContents(revision.analysis, spans));
      await session.scheduler.run(job, () => revision.current);
      const views = (job.result ?? []).map(async ({ pictures, remarks, showsText }) => {
        const figures = (draw ? pictures : []).map(async (picture) => ({
          name: picture.name,
          svg: await drawn(session, JSON.stringify(picture), () => draw!(picture)),
        }));
        return { figures: await Promise.all(figures), remarks, showsText: showsText || !draw };
      });
      return Promise.all(views);
    }),
  );
}
