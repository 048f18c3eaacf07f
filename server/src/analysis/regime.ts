import { listed } from '../base/wording';
import { formatFamily, omegaNodes } from '../model/experiments/families';
import type { Family } from '../model/model';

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
