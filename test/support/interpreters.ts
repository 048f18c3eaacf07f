// Python and R, as .ci/run installs them.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

function find(variable: string, environment: string, program: string): string {
  const path = process.env[variable] ?? join(homedir(), '.cache', 'cgraph', environment, 'bin', program);
  if (!existsSync(path)) throw new Error(`${path} is missing. Run .ci/run, or set ${variable}.`);
  return path;
}

/** With causal-learn and networkx. */
export const python = (): string => find('CGRAPH_PYTHON', 'python', 'python');

/** With jsonlite and lavaan. */
export const rscript = (): string => find('CGRAPH_RSCRIPT', 'r', 'Rscript');
