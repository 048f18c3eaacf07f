import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { build } from '../../scripts/build.mjs';
import { ROOT } from '../../scripts/project.mjs';
import { withTemporaryFolder } from '../browser/harness/stage.mjs';

const NVIM = process.env.CGRAPH_NVIM || join(homedir(), '.cache', 'cgraph', 'neovim', 'bin', 'nvim');

test('the manual’s configuration gives Neovim diagnostics, lenses and hover', () =>
  withTemporaryFolder(async (folder) => {
    await build({ outDir: folder, only: ['cli'] });
    symlinkSync(join(folder, 'cli.js'), join(folder, 'cgraph'));
    const manual = readFileSync(join(ROOT, 'docs', 'other-editors.md'), 'utf8');
    writeFileSync(join(folder, 'init.lua'), /```lua\n(.*?)```/s.exec(manual)[1]);

    const sample = join(ROOT, 'samples', 'example-1.cgraph');
    const probe = join(import.meta.dirname, 'neovim-probe.lua');
    const output = execFileSync(NVIM, ['--headless', '-n', '-u', 'init.lua', sample, '-S', probe, '+qa!'], {
      cwd: folder,
      encoding: 'utf8',
      env: { PATH: folder + delimiter + process.env.PATH, HOME: folder },
    });

    const { diagnostics, lenses, hover } = JSON.parse(output);
    expect(diagnostics).toEqual([{ code: 'double-intervention', line: 15 }]);
    expect(lenses.join()).toContain('equivalent observationally');
    expect(hover.join('\n')).toMatch(/Children.*4.*5/);
  }));
