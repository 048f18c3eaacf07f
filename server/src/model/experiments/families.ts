import { memo } from '../../base/memo';
import { MODE_WORDS } from '../../syntax/keywords';
import { formatTarget, quote } from '../../syntax/text/names';
import { parseUnder } from '../../syntax/parse';
import { labelOf, targetOf } from './experiments';
import type { DeclaredGraph, Experiment, Family, Model } from '../model';
import { Report } from '../report';
import { resolveUnder } from './under';

export { defaultFamily, OBSERVATIONAL, pairFamily } from './default-targets';
export { fits } from './experiments';
export { type Omega, omegaNodes, perfectTargets } from './omega';
export { familyIn } from './rival-targets';
export { settingFamily } from './under';

function formatExperiment(experiment: Experiment): string {
  const { alias, local } = experiment;
  if (alias && local) return `${formatTarget(targetOf(experiment))} as ${labelOf(experiment)}`;
  return alias && MODE_WORDS.includes(alias.name.toLowerCase()) ? quote(alias.name) : labelOf(experiment);
}

const ownMode = ({ perfect, softened, alias, local }: Experiment): string =>
  perfect ? 'perfect ' : softened && alias && !local ? 'soft ' : '';

/** Alone, the name of an experiment would be read as that of a setting. */
const unshadowed = (experiments: readonly Experiment[], list: string): string =>
  experiments.length === 1 && experiments[0].shadowed && !experiments[0].local ? `<>, ${list}` : list;

const withOwnModes = (experiments: readonly Experiment[]): string =>
  experiments.map((each) => ownMode(each) + formatExperiment(each)).join(', ');

/** A list for `under` that sets no mode of the whole, as a leading `perfect` would. */
export const formatList = (experiments: readonly Experiment[]): string =>
  ownMode(experiments[0])
    ? `<>, ${withOwnModes(experiments)}`
    : unshadowed(experiments, withOwnModes(experiments));

/** Text that gives the same family after `under`, with its experiments in the same order. */
export function formatFamily({ mode, experiments }: Family): string {
  if (experiments.length === 0) return '<>';
  const plain = unshadowed(experiments, experiments.map(formatExperiment).join(', '));
  if (mode === 'soft')
    return experiments.some((each) => each.perfect && each.alias && !each.local) ? `soft ${plain}` : plain;
  if (mode === 'perfect' || (!mode && experiments.every(({ perfect }) => perfect))) return `perfect ${plain}`;
  return mode ? `${mode} ${unshadowed(experiments, withOwnModes(experiments))}` : formatList(experiments);
}

const targetsKey = memo((rivals: NonNullable<Experiment['rivals']>): string =>
  JSON.stringify([...rivals].map(([graph, own]) => [graph, targetOf(own)])),
);

/** Equal for families with the same names, targets and modes. */
export const familyKey = memo((family: Family): string =>
  [
    formatFamily(family),
    ...family.experiments.flatMap((each) =>
      each.alias ? formatTarget(targetOf(each)) + (each.rivals ? targetsKey(each.rivals) : '') : [],
    ),
  ].join('\n'),
);

export type ParsedFamily =
  { readonly kind: 'family'; readonly family: Family } | { readonly kind: 'error'; readonly message: string };

/** Reads what would follow `under` in a claim about this graph, and about any `others` with it. */
export function parseFamily(
  model: Model,
  graph: DeclaredGraph,
  text: string,
  others: readonly DeclaredGraph[] = [],
): ParsedFamily {
  const under = parseUnder(text);
  if ('message' in under) return { kind: 'error', message: under.message };
  const report = new Report();
  const family = resolveUnder(under, [graph, ...others], model, report);
  if (report.errors > 0) return { kind: 'error', message: report.diagnostics[0].message };
  return 'reason' in family ? { kind: 'error', message: family.reason } : { kind: 'family', family };
}
