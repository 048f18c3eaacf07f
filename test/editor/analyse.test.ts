import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { diagnostics, eventually, hoverText, openUntitled } from './harness/editor';

describe('Analyse Graph', () => {
  for (const [question, expected, language] of [
    [{ analysis: 'list separators', nodes: ['a', 'c'] }, /separators for a, c in G[^]*b/, 'plaintext'],
    [{ analysis: 'view essential' }, /^cpdag G_essential/m, 'cgraph'],
    [{ analysis: 'design experiments' }, /Run: <.>/, 'plaintext'],
  ]) {
    it(`opens "${question.analysis}" beside the file`, async () => {
      const document = await openUntitled('graph G { a -> b -> c }\ngraph H { a <- b <- c }\n');
      await eventually(async () => assert.match(await hoverText(document, 'a -> b', 'a'), /Children/));
      await vscode.commands.executeCommand('cgraph.analyse', question);
      await eventually(() => {
        const answer = vscode.window.visibleTextEditors.find(({ document: { uri } }) =>
          uri.path.startsWith(question.analysis),
        );
        assert.match(answer.document.getText(), expected);
        assert.equal(answer.document.languageId, language);
        assert.equal(answer.viewColumn, vscode.ViewColumn.Two);
      });
    });
  }

  it('keeps each answer in a tab of its own, and lists no problem of theirs', async () => {
    const document = await openUntitled(
      'graph G { a -> b -> c -> a }\ngraph K { s -- t }\nintervene <s>, <s, t>\n',
    );
    await eventually(() => assert.ok(diagnostics(document).length > 0));
    for (const analysis of ['view graph', 'view skeleton'])
      await vscode.commands.executeCommand('cgraph.analyse', { analysis, graph: 'G' });
    const labels = () => vscode.window.tabGroups.all[1].tabs.map(({ label }) => label);
    await eventually(() =>
      assert.deepEqual(labels(), ['view graph of G.cgraph', 'view skeleton of G.cgraph']),
    );
    // The same text has a problem in a file, and is checked after the answer.
    const answer = vscode.workspace.textDocuments.find(({ uri }) => uri.path === 'view graph of G.cgraph');
    const copy = await openUntitled(answer.getText());
    await eventually(() => assert.ok(diagnostics(copy).length > 0));
    assert.deepEqual(diagnostics(answer), []);
  });
});
