import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { createConnection } from 'vscode-languageserver/node';
import { drawSvg } from '../ide/figure';
import { diskHost } from './files/disk';
import { serve } from './server';

// Each edit leaves a model behind, and by default V8 lets the heap grow to four times what is in use.
setFlagsFromString('--heap-growing-percent=30');

// The library picks the transport from the command line: `--node-ipc` or `--stdio`.
serve(createConnection(), setImmediate, diskHost, drawSvg);
