import { pictureSvg } from '../formats/figures';
import type { Draw } from './fences';

/** It needs Graphviz, which only the server under Node can load. */
export const drawSvg: Draw = pictureSvg;
