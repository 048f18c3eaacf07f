/**
 * cli/ is the `cgraph` command: a shell around the library that reads files, prints answers and sets the exit code.
 * program.ts declares the commands and their flags, and commands/ runs them.
 */
import { describeFault } from '../base/job';
import { CommanderError } from 'commander';
import { withRepeatedFlags } from './commands/node-lists';
import { CannotRun, EXIT, exitWith } from './exit';
import { reasonOf } from './files';
import { completeShortWrites } from './output';
import { createProgram } from './program';
import { tell } from './terminal';

function fail(error: unknown): void {
  // Commander has already printed its message, or the help.
  if (error instanceof CommanderError) return exitWith(error.exitCode === 0 ? EXIT.fine : EXIT.cannotRun);
  tell('error', error instanceof CannotRun ? error.message : describeFault(error));
  exitWith(EXIT.cannotRun);
}

completeShortWrites();
// A reader that has seen enough, such as `head`, changes neither the messages nor the exit code.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(new CannotRun(`Cannot write the output: ${reasonOf(error)}.`));
});
process.stderr.on('error', () => {});

const program = createProgram();
program.parseAsync(withRepeatedFlags(program, process.argv.slice(2)), { from: 'user' }).catch(fail);
