import * as vscode from 'vscode';
import {
  ANALYSE_COMMAND,
  type AnalysisChoice,
  type AnalysisChoices,
  type AnalysisParams,
  type AnalysisResult,
  RUN_ANALYSIS_COMMAND,
} from '../../server/src/protocol/protocol';
import { withoutIcons } from '../../server/src/protocol/text';
import { familiesFor } from './analysis-families';
import type { Answers } from './documents/answers';
import { choicesIn, type Execute, withProgress } from './execute';
import { pick } from './pick';
import { tell } from './tell';

type Question = Omit<AnalysisParams, 'uri'>;

export function registerAnalyse(context: vscode.ExtensionContext, execute: Execute, answers: Answers): void {
  /** A key binding may pass the question, and then nothing is asked. */
  async function analyse(given?: Question): Promise<void> {
    const editor = vscode.window.activeTextEditor;
    if (editor?.document.languageId !== 'cgraph') return tell('Open a .cgraph file to analyse its graphs.');
    const uri = editor.document.uri.toString();
    const question = given?.analysis ? given : await ask(await choicesIn(editor, execute));
    if (question === undefined) return;
    const result = await withProgress<AnalysisResult>(question.analysis, (token) =>
      execute(RUN_ANALYSIS_COMMAND, { ...question, uri }, token),
    );
    if (result?.kind === 'none') tell(`No answer to “${question.analysis}”: ${result.reason}.`);
    else if (result)
      await answers.show([question.analysis, question.graph ?? []].flat().join(' of '), result);
  }

  context.subscriptions.push(vscode.commands.registerCommand(ANALYSE_COMMAND, analyse));
}

/** Undefined if the user gives up. */
async function ask({ analyses, graphs }: AnalysisChoices): Promise<Question | undefined> {
  if (graphs.length === 0) return void tell('The file has no graph yet.');
  const analysis = await pick('What to work out', analyses, ({ name, summary }) => [name, summary]);
  if (!analysis) return undefined;
  const which = analysis.wholeFile ? 'Which graph, with all that have the same nodes' : 'Which graph';
  const graph = await pick(which, graphs, ({ name }) => [name]);
  if (!graph) return undefined;
  const families = familiesFor(analysis, graph);
  const family = await pick('Which experiments', families, ({ under, summary }) => [
    under ?? 'Default targets',
    summary,
  ]);
  const nodes = family && (await pickNodes(analysis, graph.nodes));
  return nodes && { analysis: analysis.name, graph: graph.name, under: family.under, nodes };
}

async function pickNodes({ nodes }: AnalysisChoice, names: readonly string[]): Promise<string[] | undefined> {
  if (nodes === undefined) return [];
  if (nodes === 'optional') {
    const rows = names.map((name) => ({ label: withoutIcons(name), name }));
    const placeHolder = 'Press Enter for the whole graph, or tick nodes for their ancestors alone';
    return (await vscode.window.showQuickPick(rows, { placeHolder, canPickMany: true }))?.map(
      ({ name }) => name,
    );
  }
  const first = await pick('The first node', names, (name) => [name]);
  if (first === undefined) return undefined;
  const others = names.filter((name) => name !== first);
  const second = await pick('The second node', others, (name) => [name]);
  return second === undefined ? undefined : [first, second];
}
