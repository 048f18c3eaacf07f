import type { Analysis } from '../../analysis/analysis';
import type { Span } from '../../syntax/diagnostic';
import { touches } from '../../syntax/tree';
import { experimentsIn, statementsOf } from './statements';

export interface InlayHint {
  readonly offset: number;
  readonly label: string;
  readonly tooltip: string;
}

const TOOLTIP = 'These nodes are changed together. For an experiment on each, write <a>, <b>.';

/** `<a,b>` is easily misread as two experiments. */
export function inlayHints({ model }: Analysis, range: Span): InlayHint[] {
  return statementsOf(model.tree)
    .filter((statement) => touches(statement, range))
    .flatMap(experimentsIn)
    .flatMap(({ target: { names, end } }) => {
      const { size } = new Set(names.map(({ text }) => text));
      if (size < 2 || end < range.start || end > range.end) return [];
      return { offset: end, label: `one experiment, ${size} targets`, tooltip: TOOLTIP };
    });
}
