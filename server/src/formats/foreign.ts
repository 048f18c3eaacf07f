/** Other tools' formats. The build keeps them, with their libraries, in a file that is loaded on demand. */
export { writeCsv } from './edge-list/write';
export { writeDagitty } from './dagitty/write';
export { writeDot } from './dot/write';
export { convert } from './import/convert';
export { writeMermaid } from './mermaid/write';
export { writeTetrad } from './tetrad/write';
export { writeGraphml } from './graphml/write';
export { writeLavaan } from './lavaan/write';
export { writeMatrix } from './matrix/write';
export { writeNodeLink } from './node-link/write';
export { writeSif } from './sif/write';
