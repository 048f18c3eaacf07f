// The extension's Analyse Graph, as a form whose answer follows the text.
import {
  type AnalysisChoices,
  type AnalysisParams,
  type AnalysisResult,
  CHOICES_COMMAND,
  RUN_ANALYSIS_COMMAND,
} from '../../../server/src/protocol/protocol';
import { familiesFor } from '../../src/analysis-families';
import { byId, create, showList } from '../../webview/dom';
import { attempt } from '../dialogs';
import type { Editor } from '../editor/editor';
import type { Server } from '../server';

type Option = readonly [value: string, label: string];

interface Field {
  readonly label: string;
  readonly options: readonly Option[];
  readonly value: string;
}

export class Analyse {
  /** By the field's label. */
  private readonly picks = new Map([['Work out', 'list independencies']]);
  private turn?: AbortController;

  constructor(
    private readonly server: Server,
    private readonly editor: Editor,
  ) {}

  stop(): void {
    this.turn?.abort();
  }

  async refresh(): Promise<void> {
    this.stop();
    const { signal } = (this.turn = new AbortController());
    const { uri } = this.editor.document;
    const answer = byId('answer');
    answer.ariaBusy = 'true';
    const choices = await this.server.execute<AnalysisChoices>(CHOICES_COMMAND, { uri });
    if (signal.aborted) return;
    const question = this.showForm(choices);
    const result =
      question &&
      (await this.server.execute<AnalysisResult>(RUN_ANALYSIS_COMMAND, { uri, ...question }, signal));
    if (signal.aborted) return;
    answer.ariaBusy = 'false';
    if (!result) answer.textContent = 'The text has no graph yet.';
    else
      answer.textContent =
        result.kind === 'text'
          ? result.text
          : `No answer. ${result.reason.replace(/^./, (first) => first.toUpperCase())}.`;
  }

  private showForm({ analyses, graphs }: AnalysisChoices): Omit<AnalysisParams, 'uri'> | undefined {
    const fields: Field[] = [];
    const pick = <Item>(label: string, items: readonly Item[], describe: (item: Item) => Option): Item => {
      const options = items.map(describe);
      const index = Math.max(
        0,
        options.findIndex(([value]) => value === this.picks.get(label)),
      );
      if (items.length > 1) fields.push({ label, options, value: options[index][0] });
      return items[index];
    };
    const ask = (): Omit<AnalysisParams, 'uri'> => {
      const analysis = pick('Work out', analyses, ({ name, summary }) => [name, `${name}: ${summary}`]);
      const graph = pick('Graph', graphs, ({ name }) => [name, name]);
      const families = familiesFor(analysis, graph);
      const { under } = pick('Experiments', families, ({ under, summary }) => [
        under ?? '',
        under ?? summary,
      ]);
      const node = (label: string, names: readonly string[]): string =>
        pick(label, names, (name) => [name, name || 'the whole graph']);
      const nodes: string[] = [];
      if (analysis.nodes === 'optional') nodes.push(node('Ancestors of', ['', ...graph.nodes]));
      if (analysis.nodes === 'pair') {
        nodes.push(node('First node', graph.nodes));
        nodes.push(
          node(
            'Second node',
            graph.nodes.filter((name) => name !== nodes[0]),
          ),
        );
      }
      return { analysis: analysis.name, graph: graph.name, under, nodes: nodes.filter(Boolean) };
    };
    const question = graphs.length > 0 ? ask() : undefined;
    showList(byId('question'), fields, (field) => this.control(field));
    return question;
  }

  private control({ label, options, value }: Field): HTMLElement {
    const select = create(
      'select',
      { id: `ask-${label.replaceAll(' ', '-')}` },
      ...options.map(([own, text]) => create('option', { value: own, selected: own === value }, text)),
    );
    select.onchange = () => {
      this.picks.set(label, select.value);
      attempt(this.refresh());
    };
    return create('label', {}, label, select);
  }
}
