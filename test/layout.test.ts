import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const ROOT = resolve(import.meta.dirname, '..');
const MOST_FILES = 17;

const filesBelow = (folder) =>
  readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesBelow(join(folder, entry.name)) : join(folder, entry.name),
  );
const sources = ['server/src', 'client'].flatMap(filesBelow);

test(`no source folder has more than ${MOST_FILES} files`, () => {
  const counts = new Map();
  for (const file of sources) counts.set(dirname(file), (counts.get(dirname(file)) ?? 0) + 1);
  expect([...counts].filter(([, count]) => count > MOST_FILES)).toEqual([]);
});

test('no imports run in a circle, those of types included', () => {
  const importsOf = (file) =>
    ts
      .preProcessFile(readFileSync(join(ROOT, file), 'utf8'))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => relative(ROOT, resolve(ROOT, dirname(file), fileName)))
      .flatMap((path) => [`${path}.ts`, join(path, 'index.ts')].filter((each) => sources.includes(each)));
  const circles = [];
  const visited = new Set();
  function visit(file, path) {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' -> '));
    if (visited.has(file)) return;
    visited.add(file);
    for (const next of new Set(importsOf(file))) visit(next, [...path, file]);
  }
  for (const file of sources) if (file.endsWith('.ts')) visit(file, []);
  expect(circles).toEqual([]);
});
