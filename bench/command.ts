// The built command, as a process.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import type { Random } from '../test/support/random';
import { pairFile } from './inputs';
import { built, scratchFile, withMemoryProbe } from './product';
import { type Task, task, type Trial } from './row';

export const node = (args: string[]) =>
  spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: Infinity });

/** The command must succeed, and print something that matches `output`. */
export function command(args: string[], output: RegExp, runs: number): Trial {
  const cli = join(built('cli', 'page'), 'cli.js');
  return {
    runs,
    ours: task(
      () => node([cli, ...args]),
      ({ status, stdout, stderr }) => (status === 0 && output.test(stdout)) || stderr + stdout,
    ),
    expected: true,
    memory() {
      const probe = withMemoryProbe(cli);
      const { status, stderr } = node([probe.path, ...args]);
      if (status !== 0) throw new Error(`the command failed: ${stderr}`);
      return probe.read().peak;
    },
  };
}

/** The unit of time for large models: `cgraph check` on a pair of 10,000 nodes. */
export const unit = (random: Random): Task =>
  command(['check', scratchFile(pairFile(random, 10_000, 20).text)], /equivalent/, 3).ours;
