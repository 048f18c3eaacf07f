// What a verdict can rest on. Assumptions are data until a sentence or a lens needs their words.
import { listed } from '../base/wording';
import { LATENT, type Nodes } from '../graph/mixed-graph';
import { isAcyclic } from '../graph/order';
import { takesExperiments } from '../model/experiments/experiments';
import type { DeclaredGraph, Family } from '../model/model';
import type { Effect } from '../theory/adjustment/criterion';
import type { EffectQuestion } from '../theory/identification/question';
import { pagBlock } from './classes/pag-block';
import { iGraphOf } from './named-i-graph';

export interface Assumption {
  /** It follows "assuming". */
  readonly clause: string;
  /** It follows "if" in a lens. One about how selection is read has none, as the graph's own lens says that once. */
  readonly brief?: string;
}

export const SELECTION_FOLLOWS = 'selection acts after the intervention';

const when = (applies: boolean, clause: string, brief?: string): Assumption[] =>
  applies ? [{ clause, brief }] : [];

/** Unlike those of a `cpdag`, the MAGs that fit an unfinished `pag` need not all be equivalent. */
export const memberAssumptions = (graphs: readonly Pick<DeclaredGraph, 'memberOf'>[]): Assumption[] =>
  when(
    graphs.some(({ memberOf }) => memberOf?.kind === 'pag' && pagBlock(memberOf).kind === 'inexact'),
    'one MAG that fits the unfinished PAG stands for it',
    'one MAG stands for the PAG',
  );

export const circleAssumptions = ({ kind }: DeclaredGraph): Assumption[] =>
  when(kind === 'pag', 'no circle hides selection', 'no circle hides selection');

export const hasSelection = ({ structure: { graph } }: DeclaredGraph): boolean =>
  graph.hasUndirected || graph.selection.length > 0;

/** What a verdict on these graphs rests on, besides the mode. `cut` is the target of a `do`. */
export function assumptions(graphs: readonly DeclaredGraph[], family: Family, cut: Nodes = []): Assumption[] {
  const isSelected =
    family.experiments.length + cut.length > 0 && graphs.filter(takesExperiments).some(hasSelection);
  const isLinear = graphs.some(({ kind, structure }) => kind === 'lmg' && !isAcyclic(structure.graph));
  return [
    ...when(isSelected, SELECTION_FOLLOWS),
    ...memberAssumptions(graphs),
    ...when(isLinear, 'the model with a cycle is linear', 'linear'),
  ];
}

export function adjustmentAssumptions(declared: DeclaredGraph, effect: Effect): Assumption[] {
  const { kind, structure } = declared;
  const hasSelectionEdge = (kind === 'graph' || kind === 'lmg') && structure.graph.hasUndirected;
  const isSelected = hasSelectionEdge || structure.graph.selection.length > 0;
  const latent = [...effect.exposures, ...effect.outcomes].filter(
    (node) => structure.graph.status[node] === LATENT,
  );
  return [
    ...when(
      latent.length > 0,
      `there are data on the latent ${listed(iGraphOf(structure).texts(latent), 4)}`,
      'the latent ends are measured',
    ),
    ...when(effect.kind === 'direct', 'the model is linear', 'linear'),
    ...when(
      hasSelectionEdge,
      'each `--` is selection on a common effect, and not an unoriented edge as in a `cpdag`',
    ),
    ...when(
      effect.kind === 'total' && effect.estimand !== 'sample' && isSelected,
      'the effect is that in the whole population, and all data are from the selected sample',
    ),
    ...circleAssumptions(declared),
  ];
}

export const identificationAssumptions = (
  declared: DeclaredGraph,
  family: Family,
  { exposures, outcomes, experiments }: EffectQuestion,
): Assumption[] => [
  ...adjustmentAssumptions(declared, { kind: 'total', exposures, outcomes }),
  ...(experiments.length > 0 ? assumptions([declared], family) : []),
];

/** The field of a public result, which is absent if there is none. */
export const assumptionsField = (all: readonly Assumption[] = []): { assumptions?: string[] } =>
  all.length > 0 ? { assumptions: all.map(({ clause }) => clause) } : {};

/** A sentence for each. */
export const assumptionNotes = (all: readonly Assumption[] = []): string[] =>
  all.map(({ clause }) => `This assumes that ${clause}.`);

/** ` (if linear)`, for a lens whose tooltip has them in full. */
export function briefly(all: readonly Assumption[] = []): string {
  const briefs = new Set(all.flatMap(({ brief }) => brief ?? []));
  return briefs.size > 0 ? ` (if ${[...briefs].join(' and ')})` : '';
}
