import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { diagnosticCodes, eventually, lensText, openUntitled, rangeOf } from './harness/editor';

describe('the walkthrough', () => {
  const LESSONS = [
    ['graph', 'check smoking', /false.*smoking <- age -> cancer/],
    ['rival', 'graph Collider', /differs from Chain.*gene ⊥ growth holds only in Collider/],
    ['experiment', 'graph Fork', /differs from Chain under soft <gene>/],
    ['figure', 'exposure smoking', /Preview/],
  ];
  for (const [step, line, lens] of LESSONS) {
    it(`opens an example that does what the ${step} step says`, async () => {
      await vscode.commands.executeCommand('cgraph.openLesson', step);
      await eventually(async () => {
        const { document } = vscode.window.activeTextEditor;
        assert.match(await lensText(document, line), lens);
        assert.deepEqual(diagnosticCodes(document), []);
      });
    });
  }
});

describe('the settings', () => {
  const hints = (document) =>
    vscode.commands.executeCommand(
      'vscode.executeInlayHintProvider',
      document.uri,
      rangeOf(document, document.getText()),
    );

  for (const [setting, shown] of [
    ['lenses', (document) => lensText(document, 'a -> b')],
    ['inlayHints', hints],
  ]) {
    it(`switch ${setting} off`, async () => {
      const document = await openUntitled('a -> b -> c\nintervene <a,b,c>\n');
      await eventually(async () => assert.ok((await shown(document)).length > 0));
      const set = (value) => vscode.workspace.getConfiguration('cgraph').update(setting, value, true);
      try {
        await set(false);
        await eventually(async () => assert.equal((await shown(document)).length, 0));
      } finally {
        await set(undefined);
      }
    });
  }
});

describe('a document that is not on a disk', () => {
  it('is checked', async () => {
    const provider = vscode.workspace.registerTextDocumentContentProvider('virtual', {
      provideTextDocumentContent: () => 'a -> a\n',
    });
    const { document } = await vscode.window.showTextDocument(vscode.Uri.parse('virtual:/a.cgraph'));
    await eventually(() => assert.deepEqual(diagnosticCodes(document), ['self-loop']));
    provider.dispose();
  });
});
