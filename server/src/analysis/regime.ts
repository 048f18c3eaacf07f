import { listed } from '../base/wording';
import type { Nodes } from '../graph/mixed-graph';
import { isAcyclic } from '../graph/order';
import { takesExperiments } from '../model/experiments/experiments';
import { formatFamily, omegaNodes } from '../model/experiments/families';
import type { DeclaredGraph, Family } from '../model/model';
import { pagBlock } from './classes/pag-block';

/** `observationally` or `under soft <1,4>, <1,5>`: a verdict under targets names its mode. */
export function describeFamily(family: Family): string {
  if (family.experiments.length === 0) return 'observationally';
  const omegas = omegaNodes({ ...family, mode: family.mode === 'controlled' ? undefined : family.mode });
  const allPerfect = omegas.every(({ perfect }) => perfect);
  const mode = family.mode === 'controlled' ? 'controlled' : allPerfect ? 'perfect' : 'soft';
  const targets = omegas.map(({ name, perfect }) => {
    const target = name.replace(/@\d+$/, '');
    return perfect && mode !== 'perfect' ? `perfect ${target}` : target;
  });
  return `under ${mode} ${listed(targets, 5)}`;
}

/** The `under …` that a separation claim needs in order to speak of the family's I-graph, or nothing. */
export function underClause({ mode, experiments }: Family): string {
  if (experiments.length === 0) return '';
  return ` under ${formatFamily({
    mode: mode === 'controlled' ? mode : undefined,
    experiments: experiments.map((experiment) => ({ ...experiment, perfect: false })),
  })}`;
}

/** Unlike those of a `cpdag`, the MAGs that fit an unfinished `pag` need not all be equivalent. */
export const memberAssumptions = (graphs: readonly Pick<DeclaredGraph, 'memberOf'>[]): string[] =>
  graphs.some(({ memberOf }) => memberOf?.kind === 'pag' && pagBlock(memberOf).kind === 'inexact')
    ? ['one MAG that fits the unfinished PAG stands for it']
    : [];

/** What a verdict on these graphs rests on, besides the mode. `cut` is the target of a `do`. */
export function assumptions(graphs: readonly DeclaredGraph[], family: Family, cut: Nodes = []): string[] {
  const mixed = graphs.filter(takesExperiments).map(({ structure }) => structure.graph);
  const isLinear = graphs.some(({ kind, structure }) => kind === 'lmg' && !isAcyclic(structure.graph));
  const selected =
    family.experiments.length + cut.length > 0 &&
    mixed.some((g) => g.hasUndirected || g.selection.length > 0);
  return [
    ...(selected ? ['selection acts after the intervention'] : []),
    ...memberAssumptions(graphs),
    ...(isLinear ? ['the model with a cycle is linear'] : []),
  ];
}
