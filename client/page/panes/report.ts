// The report, as `cgraph report` writes it. The figure is laid out here, as the server in a browser has no Graphviz.
import DOMPurify from 'dompurify';
import { marked } from 'marked';
import { type AnalysisChoices, CHOICES_COMMAND, type GraphData } from '../../../server/src/protocol/protocol';
import {
  type ReportResult,
  RUN_REPORT_COMMAND,
  svgAddress,
  withFigure,
} from '../../../server/src/protocol/report';
import { figureSvg } from '../../../server/src/render/svg/svg';
import { rasterize } from '../../webview/controls/raster';
import { byId, create, showList } from '../../webview/dom';
import { LayoutQueue } from '../../webview/layout-queue';
import { attempt, download, tell } from '../dialogs';
import type { Editor } from '../editor/editor';
import type { Server } from '../server';

/** Its only image is the figure, which the page's policy allows as data alone. */
const toHtml = (markdown: string): string =>
  DOMPurify.sanitize(marked.parse(markdown, { async: false }), {
    USE_PROFILES: { html: true },
    FORBID_TAGS: ['a'],
  });

export class Report {
  private turn?: AbortController;
  private shown?: { readonly markdown: string; readonly svg?: string };
  private queue?: LayoutQueue;
  private readonly choice = byId<HTMLSelectElement>('report-graph');

  constructor(
    private readonly server: Server,
    private readonly editor: Editor,
    private readonly layoutScript: Promise<string>,
  ) {
    this.choice.onchange = () => attempt(this.refresh());
    byId('copy-report').onclick = () => attempt(this.copy());
    byId('print-report').onclick = () => print();
    byId('save-report').onclick = () =>
      download(editor.document.name.replace(/(\.cgraph)?$/i, '-report.md'), this.markdown());
  }

  stop(): void {
    this.turn?.abort();
  }

  async refresh(): Promise<void> {
    this.stop();
    const { signal } = (this.turn = new AbortController());
    const { uri } = this.editor.document;
    const article = byId('report-text');
    article.ariaBusy = 'true';
    const { graphs } = await this.server.execute<AnalysisChoices>(CHOICES_COMMAND, { uri });
    if (signal.aborted) return;
    const names = graphs.map(({ name }) => name);
    const graph = names.find((name) => name === this.choice.value);
    showList(this.choice, ['', ...names], (value) =>
      create('option', { value }, value || 'The first not refuted'),
    );
    this.choice.value = graph ?? '';
    this.choice.hidden = names.length < 2;
    const result = await this.server.execute<ReportResult>(RUN_REPORT_COMMAND, { uri, graph }, signal);
    if (signal.aborted) return;
    const svg = result.kind === 'report' && result.picture ? await this.draw(result.picture) : undefined;
    if (signal.aborted) return;
    article.ariaBusy = 'false';
    this.shown = result.kind === 'report' ? { markdown: result.markdown, svg } : undefined;
    for (const button of byId('report-tools').querySelectorAll('button')) button.disabled = !this.shown;
    if (result.kind === 'report') article.innerHTML = toHtml(this.markdown());
    else article.replaceChildren(create('p', {}, `There is no report: ${result.reason}.`));
  }

  private markdown(address = this.shown!.svg && svgAddress(this.shown!.svg)): string {
    return address ? withFigure(this.shown!.markdown, address) : this.shown!.markdown;
  }

  private async draw(picture: GraphData): Promise<string> {
    const queue = (this.queue ??= new LayoutQueue(await this.layoutScript));
    return new Promise((resolve, reject) =>
      queue.request([picture], (outcome) => {
        if (outcome.kind === 'failure') reject(new Error(outcome.reason));
        else resolve(figureSvg(picture.name, [{ layout: outcome.layouts[0] }]));
      }),
    );
  }

  /** A word processor takes the HTML, and wants its figure as a PNG. */
  private async copy(): Promise<void> {
    const { svg } = this.shown!;
    const png = svg && `data:image/png;base64,${await rasterize(svg)}`;
    const width = byId('report-text').querySelector('img')?.width;
    const html = toHtml(this.markdown(png)).replace('<img ', `<img width="${width}" `);
    const [rich, plain] = [
      new Blob([html], { type: 'text/html' }),
      new Blob([this.shown!.markdown], { type: 'text/plain' }),
    ];
    await navigator.clipboard.write([new ClipboardItem({ [rich.type]: rich, [plain.type]: plain })]);
    tell('The report is copied, with its figure and tables.');
  }
}
