import { formatFamily, OBSERVATIONAL } from '../../model/experiments/families';
import type { DeclaredGraph, Experiment, Family } from '../../model/model';
import { LIMITS } from '../../syntax/limits/limits';
import { formatTarget } from '../../syntax/text/names';
import { type Assumption, assumptions } from '../assumptions';
import type { Contestant } from '../compare/pair';

/** An experiment on one observed node that has not been run yet. */
export interface Proposed {
  readonly node: string;
  readonly perfect: boolean;
}

export interface Proposal {
  readonly experiments: readonly Proposed[];
  /** For reading: the further experiments alone, as in `<1>, perfect <2>`. */
  readonly text: string;
  /** The given experiments and the further ones, valid after `under` in a claim on the graphs. */
  readonly under: string;
}

const NOWHERE = { start: 0, end: 0 };

export const experimentOf = ({ node, perfect }: Proposed): Experiment => ({
  target: [{ name: node, span: NOWHERE }],
  perfect,
  alias: undefined,
  span: NOWHERE,
});

/** The family with further experiments. They join `controlled`, but no mode overrides whether they are perfect. */
export function extend({ mode, experiments }: Family, further: readonly (Proposed | Experiment)[]): Family {
  const overrides = mode === 'soft' || mode === 'perfect';
  return {
    mode: overrides ? undefined : mode,
    experiments: [
      ...(overrides
        ? experiments.map((each) => ({
            ...each,
            perfect: mode === 'perfect',
            softened: each.perfect || each.softened,
          }))
        : experiments),
      ...further.map((each) => ('span' in each ? each : experimentOf(each))),
    ],
  };
}

/** What an answer on these graphs rests on once any experiment is added, whichever it is. */
export const assumptionsOfTrials = (graphs: readonly DeclaredGraph[]): Assumption[] =>
  assumptions(graphs, extend(OBSERVATIONAL, [{ node: graphs[0].structure.names[0], perfect: false }]));

/** How many further experiments a claim can still list. */
export const roomIn = ({ mode, experiments }: Family): number =>
  (mode === 'controlled' ? LIMITS.controlledTargets : LIMITS.experiments) - experiments.length;

export const formatProposed = ({ node, perfect }: Proposed): string =>
  `${perfect ? 'perfect ' : ''}${formatTarget([node])}`;

export const propose = (family: Family, experiments: readonly Proposed[]): Proposal => ({
  experiments,
  text: experiments.map(formatProposed).join(', '),
  under: formatFamily(extend(family, experiments)),
});

/** How many steps on this graph come to so much work, counted in nodes and edges visited. */
export function stepsFor(work: number, { structure: { graph } }: Contestant, family: Family): number {
  const given = family.experiments.length;
  const omegas = family.mode === 'controlled' ? given * given : given;
  return Math.ceil(work / (200 + graph.size + graph.edgeCount + 4 * omegas));
}
