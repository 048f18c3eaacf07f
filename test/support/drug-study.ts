import { Analysis } from '../../server/src/analysis/analysis';
import { fileKey } from '../../server/src/protocol/files';
import { Random } from './random';

/** Cells in which raf -> mek -> erk -> akt, and a drug inhibits mek. Each further effect is absent unless it is given. */
export function drugStudy({
  rafOnAkt = 0,
  drugOnAkt = 0,
  mekFirst = false,
  rows = 400,
  seed = 1,
} = {}): string {
  const random = new Random(seed);
  const noise = () =>
    Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
  const lines = Array.from({ length: 2 * rows }, (_, row) => {
    const drug = row % 2;
    let raf = noise();
    const mek = (mekFirst ? 0 : 0.8 * raf) - 1.5 * drug + noise();
    if (mekFirst) raf += 0.8 * mek;
    const erk = 0.8 * mek + noise();
    const akt = 0.8 * erk + rafOnAkt * raf + drugOnAkt * drug + noise();
    return [...[raf, mek, erk, akt].map((value) => value.toFixed(4)), drug ? 'drug' : 'control'].join();
  });
  return ['raf,mek,erk,akt,condition', ...lines, ''].join('\n');
}

export const STUDY = `intervene <mek> as drug
data "cells.csv" by condition [control = "control"]
`;

/** Every file that the text names has this content. */
export function withData(text: string, csv: string): Analysis {
  const { wantedFiles } = new Analysis(text).model;
  return new Analysis(
    text,
    undefined,
    new Map(wantedFiles.map((file) => [fileKey(file), { kind: 'text', text: csv }])),
  );
}
