import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { diagnostics, eventually, hoverText, open, openUntitled, rangeOf } from './harness/editor';

const { executeCommand } = vscode.commands;
const active = () => vscode.window.activeTextEditor.document;
const expectActive = (text) => eventually(() => assert.match(active().getText(), text));

describe('import and export', () => {
  it('opens an import untitled, with its warnings', async () => {
    const { uri } = await vscode.workspace.openTextDocument({ content: 'digraph G { a -> b -> b }' });
    await executeCommand('cgraph.importFile', uri, [uri]);
    await expectActive(/^\/\/ Import warning: dropped self-loops[^]*graph G {\s+a -> b\s+}/);
    assert.deepEqual([active().isUntitled, active().languageId], [true, 'cgraph']);
  });

  it('asks which way a matrix points', async () => {
    const { uri } = await vscode.workspace.openTextDocument({ content: ',p,q\np,0,1\nq,0,0\n' });
    const done = executeCommand('cgraph.import', uri);
    await eventually(async () => {
      await executeCommand('workbench.action.acceptSelectedQuickOpenItem');
      assert.match(active().getText(), /p -> q/);
    });
    await done;
  });

  it('converts pasted DAGitty text', async () => {
    const document = await openUntitled(
      'graph G { a -> b }\n\ndag {\nbb="0,0,1,1"\nx [exposure]\nx -> y z\n}\n',
    );
    await eventually(() => assert.match(diagnostics(document)[0].message, /DAGitty text/));
    assert.equal(diagnostics(document).length, 1);
    const [fix] = await executeCommand(
      'vscode.executeCodeActionProvider',
      document.uri,
      rangeOf(document, 'dag'),
    );
    assert.equal(fix.title, 'Convert from DAGitty');
    assert.ok(await vscode.workspace.applyEdit(fix.edit));
    await eventually(() => assert.deepEqual(diagnostics(document), []));
    assert.match(document.getText(), /exposure x/);
  });

  it('opens an export beside the file', async () => {
    const document = await openUntitled('a -> b\n');
    await eventually(async () => assert.match(await hoverText(document, 'a -> b', 'a'), /Children/));
    await executeCommand('cgraph.exportAs', { to: 'tetrad' });
    await expectActive(/1\. a --> b/);
  });

  async function write(name, text) {
    const uri = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);
    await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(text));
    return uri;
  }
  const read = async (uri) => new TextDecoder().decode(await vscode.workspace.fs.readFile(uri));

  it('imports every selected file that it can, each under a name that overwrites nothing', async () => {
    const kept = await write('one.cgraph', 'kept\n');
    const files = [
      await write('one.dot', 'digraph { a -> b }'),
      await write('book.xlsx', 'PK\x03\x04\0\0\x08\0\0\0!\0'),
      await write('broken.dagitty', 'dag { a -> '),
      await write('two.txt', 'x [exposure]\ny [outcome]\nx -> y\n'),
    ];
    await executeCommand('cgraph.importFile', files[0], files);
    const [one, two] = ['/one-2.cgraph', '/two.cgraph'].map((name) =>
      vscode.workspace.textDocuments.find(({ uri }) => uri.path.endsWith(name)),
    );
    assert.match(two.getText(), /exposure x/);
    assert.deepEqual([one.isUntitled, one.languageId], [true, 'cgraph']);
    await one.save();
    assert.match(await read(vscode.Uri.joinPath(kept, '..', 'one-2.cgraph')), /a -> b/);
    assert.equal(await read(kept), 'kept\n');
  });

  it('names an export after its file and format', async () => {
    const document = await open(await write('cohort.cgraph', 'a -> b\n'));
    await eventually(async () => assert.match(await hoverText(document, 'a -> b', 'a'), /Children/));
    await executeCommand('cgraph.exportAs', { to: 'dagitty' });
    await expectActive(/^dag {/);
    assert.equal(active().uri.path, document.uri.path.replace(/cgraph$/, 'dagitty'));
  });

  it('converts pasted R code with its name and roles, and says why it cannot convert other text', async () => {
    const document = await openUntitled('g <- dagitty("x -> y")\nexposures(g) <- "x"\n\ndag { a --> b }\n');
    await eventually(() => assert.equal(diagnostics(document).length, 2));
    const [code, refused] = diagnostics(document);
    assert.match(code.message, /quick fix/);
    assert.match(refused.message, /^this DAGitty text cannot be converted: on line 4, [^\n]*$/);
    const [fix] = await executeCommand('vscode.executeCodeActionProvider', document.uri, code.range);
    assert.ok(await vscode.workspace.applyEdit(fix.edit));
    assert.match(document.getText(), /^graph g {[^}]*exposure x\s+}\s+dag/);
  });
});
