// Usage: node .ci/skipped.mjs REPORT, where REPORT is Vitest's JSON for the external tests.
// Some of them need ../shared, which is not in the repository. Where it is there, none may be skipped.
import { existsSync, readFileSync } from 'node:fs';

const skipped = JSON.parse(readFileSync(process.argv[2], 'utf8')).testResults.flatMap(
  ({ assertionResults }) =>
    assertionResults.filter(({ status }) => status !== 'passed').map(({ fullName }) => `  ${fullName}`),
);
if (!existsSync(new URL('../../shared', import.meta.url))) {
  console.log(['../shared is not there, so its cases and corpus were NOT checked.', ...skipped].join('\n'));
} else if (skipped.length > 0) {
  console.error(['../shared is there, but these checks were skipped or failed:', ...skipped].join('\n'));
  process.exitCode = 1;
}
