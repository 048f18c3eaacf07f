// Checks a sample with the built command, then opens the samples in VS Code with the extension loaded.
import spawn from 'cross-spawn';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';
import { PLAYGROUND } from './page.mjs';
import { ROOT } from './project.mjs';

const SAMPLE = join('samples', 'study.cgraph');
const PICTURE = join('out', 'study.svg');

function run(program, ...args) {
  const { status, error } = spawn.sync(program, args, { cwd: ROOT, stdio: 'inherit' });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

function cgraph(...args) {
  console.log(`\n$ cgraph ${args.join(' ')}`);
  run(process.execPath, join('dist', 'cli.js'), ...args);
}

cgraph('check', SAMPLE);

const code = which.sync('code', { nothrow: true });
// In a remote window's terminal, `code` only passes paths to that window, and ignores the development path.
if (code && process.env.VSCODE_IPC_HOOK_CLI) {
  run(code, join(ROOT, SAMPLE));
  console.log('\nThis is a remote terminal, so VS Code cannot try cgraph without installing it. Run:');
  console.log(`code --install-extension "${join(ROOT, 'cgraph.vsix')}"`);
} else if (code) {
  console.log('\nOpening the samples in VS Code, with cgraph loaded in that window only.');
  run(code, `--extensionDevelopmentPath=${ROOT}`, join(ROOT, 'samples'), join(ROOT, SAMPLE));
  console.log('To keep it: code --install-extension cgraph.vsix');
} else {
  mkdirSync(join(ROOT, 'out'), { recursive: true });
  cgraph('export', SAMPLE, '--graph', 'OffTarget', '--view', 'igraph', '--to', 'svg', '-o', PICTURE);
  console.log(`\nVS Code (\`code\`) is not on the PATH, so the I-graph of OffTarget is drawn in ${PICTURE}.`);
  console.log('To use the editor, run "Extensions: Install from VSIX..." in VS Code and choose cgraph.vsix.');
  console.log('Or open the whole tool in a browser, with nothing to install:');
  console.log(join(ROOT, 'dist', PLAYGROUND));
}
