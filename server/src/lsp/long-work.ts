import type { Job } from '../base/job';
import type { WorkDoneProgressServerReporter } from 'vscode-languageserver';
import type { Revision } from './revision';
import { logFault, type Session } from './session';

/** Work that ends sooner shows no progress. */
const UNSEEN_MS = 500;

/** The background searches of one revision. They share one progress bar, which cancels them. */
class LongWork {
  /** Cancelling lasts until the next edit, which resumes the searches. */
  cancelled = false;
  private running = 0;
  private endProgress?: () => void;

  constructor(
    private readonly session: Session,
    private readonly revision: Revision,
  ) {}

  /** Resolves once the job is done or no longer wanted, or the work is cancelled. */
  async run(job: Job<unknown>, isWanted = () => this.revision.current): Promise<void> {
    if (job.done) return;
    this.running++;
    this.endProgress ??= this.showProgress();
    try {
      await this.session.scheduler.run(job, () => isWanted() && !this.cancelled);
    } finally {
      this.running--;
      // The caller may follow one job with the next, and the bar should stay.
      void this.session.scheduler.pause().then(() => {
        if (this.running > 0) return;
        this.endProgress?.();
        this.endProgress = undefined;
      });
    }
  }

  private showProgress(): () => void {
    const { session } = this;
    const hasData = this.revision.analysis.model.data.sources.length > 0;
    let ended = false;
    let progress: WorkDoneProgressServerReporter | undefined;
    const begin = async (): Promise<void> => {
      // For a client that shows no progress, this reporter does nothing.
      progress = await session.connection.window.createWorkDoneProgress();
      progress.begin('cgraph', undefined, hasData ? 'testing on the data…' : 'deciding…', true);
      progress.token.onCancellationRequested(() => (this.cancelled ||= !ended));
      if (ended) progress.done();
    };
    const timer = setTimeout(
      () => void begin().catch((error) => logFault(session, 'Progress', error)),
      UNSEEN_MS,
    );
    return () => {
      ended = true;
      clearTimeout(timer);
      progress?.done();
    };
  }
}

export const longWork = (session: Session, revision: Revision): LongWork =>
  revision.state(LongWork, () => new LongWork(session, revision));
