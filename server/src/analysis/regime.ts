import { memo } from '../base/memo';
import { listed } from '../base/wording';
import { formatFamily, omegaNodes } from '../model/experiments/families';
import type { Family } from '../model/model';

const MOST_BRIEF = 24;

function modeAndTargets(family: Family): { mode: string; targets: string[] } {
  const omegas = omegaNodes({ ...family, mode: family.mode === 'controlled' ? undefined : family.mode });
  const allPerfect = omegas.every(({ perfect }) => perfect);
  const mode = family.mode === 'controlled' ? 'controlled' : allPerfect ? 'perfect' : 'soft';
  const targets = omegas.map(({ name, perfect }) => {
    const target = name.replace(/@\d+$/, '');
    return perfect && mode !== 'perfect' ? `perfect ${target}` : target;
  });
  return { mode, targets };
}

/** `observationally` or `under soft <1,4>, <1,5>`: a verdict under targets names its mode. */
export function describeFamily(family: Family, most = 5): string {
  if (family.experiments.length === 0) return 'observationally';
  const { mode, targets } = modeAndTargets(family);
  return `under ${mode} ${listed(targets, most)}`;
}

/** The same for a lens, where a long list becomes `under 7 soft experiments`. */
export function briefFamily(family: Family): string {
  const whole = describeFamily(family);
  if (whole.length <= MOST_BRIEF) return whole;
  const { mode, targets } = modeAndTargets(family);
  if (targets.length < 2) return whole;
  const isMixed = mode === 'soft' && targets.some((target) => target.startsWith('perfect '));
  return `under ${targets.length} ${isMixed ? 'soft and perfect' : mode} experiments`;
}

/** What follows the reason in a claim's lens. The claim's own line shows when it has no experiments. */
export const familySuffix = (family: Family): string =>
  family.experiments.length > 0 ? ` · ${briefFamily(family)}` : '';

/** The `under …` that a separation claim needs in order to speak of the family's I-graph, or nothing. */
export const underClause = memo(({ mode, experiments }: Family): string => {
  if (experiments.length === 0) return '';
  return ` under ${formatFamily({
    mode: mode === 'controlled' ? mode : undefined,
    experiments: experiments.map((experiment) => ({ ...experiment, perfect: false })),
  })}`;
});
