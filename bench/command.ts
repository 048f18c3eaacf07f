// The built command, as a process.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { built, withMemoryProbe } from './product';
import { task, type Trial } from './row';

export const node = (args: string[]) =>
  spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: Infinity });

/** The command must succeed, and print something that matches `output`. */
export function command(args: string[], output: RegExp, runs: number): Trial {
  const cli = join(built('cli'), 'cli.js');
  return {
    runs,
    ours: task(
      () => node([cli, ...args]),
      ({ status, stdout, stderr }) => (status === 0 && output.test(stdout)) || stderr + stdout,
    ),
    expected: true,
    memory() {
      const probe = withMemoryProbe(cli);
      node([probe.path, ...args]);
      return probe.read().peak;
    },
  };
}
