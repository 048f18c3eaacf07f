import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { COMMON_SLIPS } from '../support/slips';
import { diagnostics, eventually, openUntitled } from './harness/editor';

const errorsIn = (document) =>
  diagnostics(document).filter(({ severity }) => severity === vscode.DiagnosticSeverity.Error);

describe('the first quick fix', () => {
  for (const [typed, meant] of COMMON_SLIPS) {
    it(`mends ${JSON.stringify(typed)}`, async () => {
      const document = await openUntitled(typed);
      const first = await eventually(async () => {
        const [{ range }] = errorsIn(document);
        const command = 'vscode.executeCodeActionProvider';
        const [action] = await vscode.commands.executeCommand(command, document.uri, range, 'quickfix', 20);
        assert.ok(action.isPreferred, action.title);
        return action;
      });
      assert.ok(await vscode.workspace.applyEdit(first.edit));
      assert.equal(document.getText(), meant);
      await eventually(() => assert.deepEqual(errorsIn(document), []));
    });
  }
});
