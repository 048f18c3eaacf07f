import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { diagnosticCodes, eventually, hoverText, lensText, openUntitled, rangeOf } from './harness/editor';

describe('the walkthrough', () => {
  const LESSONS = [
    ['graph', 'check smoking', /false.*smoking <- age -> cancer/],
    ['draw', 'smoking -> tar', /Preview/],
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

describe('the manual', () => {
  it('is there after a plain build', async () => {
    const contents = await vscode.workspace.openTextDocument(vscode.Uri.parse('cgraph-manual:/Manual.md'));
    assert.match(contents.getText(), /docs\/tutorial\.md/);
  });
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
  const bytes = new TextEncoder().encode('a -> a\n');
  const files = {
    onDidChangeFile: new vscode.EventEmitter().event,
    watch: () => vscode.Disposable.from(),
    stat: () => ({ type: vscode.FileType.File, ctime: 0, mtime: 0, size: bytes.length }),
    readFile: () => bytes,
    ...Object.fromEntries(
      ['readDirectory', 'createDirectory', 'writeFile', 'delete', 'rename'].map((name) => [
        name,
        assert.fail,
      ]),
    ),
  };

  it('is checked, but not the old side of its diff', async () => {
    const providers = vscode.Disposable.from(
      vscode.workspace.registerFileSystemProvider('virtual', files),
      vscode.workspace.registerFileSystemProvider('old', files, { isReadonly: true }),
    );
    const [old, current] = ['old', 'virtual'].map((scheme) => vscode.Uri.parse(`${scheme}:/a.cgraph`));
    const before = await vscode.workspace.openTextDocument(old);
    await eventually(async () => assert.match(await hoverText(before, 'a'), /a/));
    await vscode.commands.executeCommand('vscode.diff', old, current);
    await eventually(() => assert.deepEqual(diagnosticCodes({ uri: current }), ['self-loop']));
    assert.deepEqual(diagnosticCodes(before), []);
    providers.dispose();
  });
});

describe('New Causal Graph', () => {
  it('opens beside the preview, also when that has the focus', async () => {
    const { executeCommand } = vscode.commands;
    const groups = vscode.window.tabGroups;
    const showsPreview = ({ activeTab }) => activeTab?.input instanceof vscode.TabInputWebview;
    const first = await openUntitled('a -> b\n');
    await executeCommand('cgraph.openPreview');
    await eventually(async () => {
      await executeCommand('workbench.action.focusSecondEditorGroup');
      assert.ok(showsPreview(groups.activeTabGroup));
    });
    await executeCommand('cgraph.newGraph');
    await eventually(() => {
      const [{ document }] = vscode.window.visibleTextEditors;
      assert.notEqual(document, first);
      assert.match(document.getText(), /graph Mine/);
      assert.match(document.uri.path, /\/study(-\d+)?\.cgraph$/);
      assert.deepEqual(groups.all.map(showsPreview), [false, true]);
    });
  });
});
