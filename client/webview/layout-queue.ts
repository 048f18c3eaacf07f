import type { GraphData } from '../../server/src/protocol/protocol';
import { DEFAULT_MAX_NODES } from '../../server/src/protocol/preview';
import type { LayoutOutcome } from './layout-worker';

interface Job {
  readonly pictures: GraphData[];
  readonly done: (outcome: LayoutOutcome) => void;
}

/** How long an outdated layout may hold up the next before a new worker is the quicker way. */
const PATIENCE_MS = 400;

const isLarge = ({ pictures }: Job): boolean =>
  pictures.some(({ nodes }) => nodes.length > DEFAULT_MAX_NODES);

/** A webview may start a worker only from a blob. */
const asBlob = async (url: string): Promise<string> =>
  url.startsWith('blob:') ? url : URL.createObjectURL(await (await fetch(url)).blob());

/** Lays out one drawing at a time, off the page's thread. Only the latest request is answered. */
export class LayoutQueue {
  private script?: Promise<string>;
  private worker?: Worker;
  /** Started beside a large layout, to take over at once if that is outdated. */
  private spare?: Worker;
  private wanted?: Job;
  private running?: Job;
  private timer?: ReturnType<typeof setTimeout>;

  /** Graphviz loads while the first scene is on its way. A failure shows with the first layout. */
  constructor(private readonly url: string) {
    (this.script = asBlob(url)).then(
      (script) => (this.worker ??= this.start(script)),
      () => (this.script = undefined),
    );
  }

  request(pictures: GraphData[], done: Job['done']): void {
    this.wanted = { pictures, done };
    if (!this.running) void this.run();
    else if (this.worker)
      this.timer ??= setTimeout(() => this.restart(), isLarge(this.running) ? 0 : PATIENCE_MS);
  }

  cancel(): void {
    this.wanted = undefined;
  }

  private async run(): Promise<void> {
    this.running = this.wanted;
    if (!this.running) return;
    try {
      const script = await (this.script ??= asBlob(this.url));
      // Another job may have come in the meantime.
      const job = (this.running = this.wanted);
      if (!job) return;
      this.worker ??= this.start(script);
      this.worker.postMessage(job.pictures);
      if (isLarge(job)) this.spare ??= this.start(script);
    } catch (error) {
      this.script = undefined;
      this.finish({ kind: 'failure', reason: `The layout could not start: ${String(error)}` });
    }
  }

  private start(script: string): Worker {
    const worker = new Worker(script);
    worker.onmessage = ({ data }: MessageEvent<LayoutOutcome>) => worker === this.worker && this.finish(data);
    worker.onerror = ({ message }) => {
      if (worker === this.spare) this.spare = undefined;
      if (worker === this.worker) this.restart({ kind: 'failure', reason: `The layout failed: ${message}` });
    };
    return worker;
  }

  private restart(outcome?: LayoutOutcome): void {
    this.worker?.terminate();
    this.worker = this.spare;
    this.spare = undefined;
    this.finish(outcome);
  }

  private finish(outcome?: LayoutOutcome): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (outcome && this.running === this.wanted) {
      this.wanted?.done(outcome);
      this.wanted = undefined;
    }
    void this.run();
  }
}
