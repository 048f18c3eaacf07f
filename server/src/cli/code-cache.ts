// Compiling the command takes longer than checking a small file, so the build saves V8's bytecode beside it.
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Script } from 'node:vm';

/** V8 itself compares only its own version, its flags and the length of the source. */
const stampOf = (source: Buffer): Buffer[] => [
  source,
  Buffer.from(`${process.version} ${process.platform} ${process.arch}\n`),
];

function bytecodeOf(path: string, source: Buffer): Buffer | undefined {
  try {
    let saved = readFileSync(`${path}.cache`);
    for (const part of stampOf(source)) {
      if (!part.equals(saved.subarray(0, part.length))) return undefined;
      saved = saved.subarray(part.length);
    }
    return saved;
  } catch {
    return undefined;
  }
}

/** Runs a CommonJS bundle that lies beside this one. It writes nothing, and compiles afresh if the cache does not fit. */
export function runCached(path: string): Script {
  const source = readFileSync(path);
  const script = new Script(`(function (require, __dirname) {${source.toString()}\n})`, {
    filename: path,
    cachedData: bytecodeOf(path, source),
  });
  (script.runInThisContext() as (load: NodeJS.Require, folder: string) => void)(require, dirname(path));
  return script;
}

/** For the build: the cache holds every function that this run calls. */
export function runAndSave(path: string): void {
  const script = runCached(path);
  process.on('exit', () =>
    writeFileSync(
      `${path}.cache`,
      Buffer.concat([...stampOf(readFileSync(path)), script.createCachedData()]),
    ),
  );
}
