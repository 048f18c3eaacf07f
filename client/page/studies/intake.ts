// What a file that the reader chooses or drops becomes: a study of its own, or the data of the current one.
import {
  type ImportResult,
  RUN_IMPORT_COMMAND,
  RUN_SIMULATE_COMMAND,
  type SimulateResult,
} from '../../../server/src/protocol/protocol';
import { attempt, choose, download, tell } from '../dialogs';
import type { Editor } from '../editor/editor';
import type { Server } from '../server';
import { chooseGraph } from './choose-graph';
import type { Folder } from './folder';
import type { Draft } from './shelf';

const TABLE = /\.(csv|tsv|txt|dat|tab)$/i;
const STUDY = /\.cgraph$/i;
/** A larger table is taken for data without trying it as a graph. */
const LARGEST_DOUBTFUL_BYTES = 1_000_000;
const LARGEST_GRAPH_BYTES = 100_000_000;

const isUtf8 = (file: File): Promise<boolean> =>
  file
    .arrayBuffer()
    .then((bytes) => new TextDecoder('utf-8', { fatal: true }).decode(bytes))
    .then(
      () => true,
      () => false,
    );

export class Intake {
  constructor(
    private readonly server: Server,
    private readonly editor: Editor,
    private readonly folder: Folder,
    private readonly openStudy: (draft: Draft) => void,
  ) {}

  /** Lets files be dropped anywhere in this document. */
  watch(target: Document): void {
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      // The editor would paste the file's text.
      event.stopPropagation();
      event.preventDefault();
      document.body.classList.toggle('dropping', event.type === 'dragover');
      if (event.type === 'drop') attempt(this.take([...event.dataTransfer.files]));
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      target.addEventListener(type, onDrag, true);
  }

  /** A study comes first, as the other files may be the ones that it names. */
  async take(files: readonly File[], as?: 'graph' | 'data'): Promise<void> {
    tell();
    const isStudy = ({ name }: File): boolean => STUDY.test(name);
    for (const file of [...files.filter(isStudy), ...files.filter((each) => !isStudy(each))]) {
      const { uri } = this.editor.document;
      // Any request makes the server read the text, and ask for the files that it names.
      await this.server.request('textDocument/foldingRange', { textDocument: { uri } });
      if (this.folder.isNamed(uri, file.name)) this.folder.give(file.name, file);
      else if ((as ?? (await this.kindOf(file))) === 'data') await this.addData(file);
      else await this.openGraph(file);
    }
  }

  /** The table is downloaded too, as the page keeps no data. */
  async simulate(): Promise<void> {
    const [{ uri }, fileName] = [this.editor.document, 'simulated.csv'];
    const graph = await chooseGraph(
      this.server,
      uri,
      'Simulate data from a world in which this graph is true:',
    );
    if (graph === undefined) return;
    const result = await this.server.execute<SimulateResult>(RUN_SIMULATE_COMMAND, { uri, graph, fileName });
    if (result.kind === 'none') return tell(`Nothing was simulated: ${result.reason}.`);
    download(fileName, result.csv);
    if (result.statement || this.folder.isNamed(uri, fileName))
      this.folder.give(fileName, new File([result.csv], fileName));
    if (result.statement) this.editor.append(result.statement);
    tell(`${fileName} is downloaded. Its rows come from a random model of ${graph}.`);
  }

  private async kindOf(file: File): Promise<'graph' | 'data'> {
    if (!TABLE.test(file.name)) return 'graph';
    if (file.size > LARGEST_DOUBTFUL_BYTES) return 'data';
    const params = { text: await file.text(), fileName: file.name };
    const { kind } = await this.server.execute<ImportResult>(RUN_IMPORT_COMMAND, params);
    if (kind === 'none') return 'data';
    if (kind === 'text' && !/\.[ct]sv$/i.test(file.name)) return 'graph';
    const kinds = { data: 'Data, to test the graphs on', graph: 'A graph, as a list of edges or a matrix' };
    const chosen = await choose(`What is in ${file.name}?`, ['data', 'graph'] as const, (each) => [
      kinds[each],
    ]);
    if (!chosen) throw new Error(`${file.name} was not added.`);
    return chosen;
  }

  private async addData(file: File): Promise<void> {
    const lacking = this.folder.lacking(this.editor.document.uri);
    const name =
      lacking.length === 0
        ? file.name
        : await choose(`How should ${file.name} be used?`, [...lacking, file.name], (each) => [
            each === file.name ? 'As one more table' : `In place of ${each}`,
          ]);
    if (name === undefined) return;
    this.folder.give(name, file);
    if (name === file.name) this.editor.append(`data ${JSON.stringify(name)}`);
  }

  private async openGraph(file: File): Promise<void> {
    const refuse = (reason: string): void => tell(`Cannot open ${file.name}: ${reason.replace(/\.$/, '')}.`);
    if (file.size > LARGEST_GRAPH_BYTES) return refuse(`it is larger than ${LARGEST_GRAPH_BYTES / 1e6} MB`);
    const text = await file.text();
    if (STUDY.test(file.name))
      return (await isUtf8(file))
        ? this.openStudy({ name: file.name, text })
        : refuse('it is not UTF-8 text');
    for (let from: string | undefined; ;) {
      const params = { text, fileName: file.name, from };
      const result = await this.server.execute<ImportResult>(RUN_IMPORT_COMMAND, params);
      if (result.kind === 'none') return refuse(result.reason);
      if (result.kind === 'text') {
        this.openStudy({ name: file.name.replace(/(\.[^.]*)?$/, '.cgraph'), text: result.text });
        return tell(...result.warnings.map((warning) => `Imported ${file.name} with a warning: ${warning}.`));
      }
      const question = `${file.name}: ${result.question}`;
      from = (await choose(question, result.choices, ({ name, summary }) => [name, summary]))?.name;
      if (from === undefined) return;
    }
  }
}
