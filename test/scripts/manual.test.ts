import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copyManual } from '../../scripts/manual.mjs';
import { ROOT } from '../../scripts/project.mjs';
import { withTemporaryFolder } from '../browser/harness/stage.mjs';

const linksIn = (file) => {
  const prose = readFileSync(file, 'utf8').replace(/```[^]*?```|`[^`\n]*`/g, '');
  return Array.from(prose.matchAll(/\]\((?!https?:)([^)#]+)/g), ([, path]) => path);
};

test('every link of the shipped manual leads to a file in it', () =>
  withTemporaryFolder(async (manual) => {
    await copyManual(manual);
    const targets = readdirSync(manual, { recursive: true })
      .filter((page) => page.endsWith('.md'))
      .flatMap((page) => linksIn(join(manual, page)).map((path) => join(manual, page, '..', path)));
    expect(targets.filter((path) => !existsSync(path) || !statSync(path).isFile())).toEqual([]);
    expect(linksIn(join(manual, 'Manual.md'))).toEqual(
      expect.arrayContaining(['docs/tutorial.md', 'CHANGELOG.md', 'samples/paper/figure-1-ribbon.cgraph']),
    );
  }));

test('the extension’s page has no picture or link, as it could follow none', () => {
  expect(linksIn(join(ROOT, 'media', 'extension-page.md'))).toEqual([]);
});
