import type { Analysis } from '../../analysis/analysis';
import { type Factorization, factorizationOf } from '../../analysis/factorization';
import { iCollidersOf } from '../../analysis/lists/colliders';
import type { JobCache } from '../../base/job-cache';
import type { None } from '../../base/none';
import { withSelection } from '../../analysis/named-i-graph';
import { plural } from '../../base/wording';
import { familyOf } from '../../model/experiments/default-targets';
import { targetOf } from '../../model/experiments/experiments';
import type { DeclaredGraph, Experiment, Family } from '../../model/model';
import { formatName } from '../../syntax/text/names';
import { selectionAdjacent } from '../../theory/intervention/i-graph';
import type { Search } from '../../base/search';
import { product } from './graph';
import { type Card, codes, type Row, type Text } from './markup';
import { describeExperiment } from './node';
import { slowRow } from './slow-row';

const MOST_COLLIDERS = 6;
const MOST_COUNTED = 1000;

/** The experiment must fit the graph. */
export function targetCard(
  { jobs }: Analysis,
  graph: DeclaredGraph,
  experiment: Experiment,
  family: Family,
): Card {
  const perfect = family.mode === 'perfect' || (family.mode !== 'soft' && experiment.perfect);
  const title = describeExperiment({ ...experiment, perfect });
  const subtitle = `one ${perfect ? 'perfect' : 'soft'} experiment on ${plural(experiment.target.length, 'node')} of ${formatName(graph.name)}`;
  if (graph.broken) return { title, subtitle: `${subtitle}, which has an error`, rows: [] };
  const alone = familyOf([experiment]);
  return {
    title,
    subtitle,
    rows: [
      ...effectRows(jobs, graph, alone),
      slowRow(jobs, 'Creates', { graph, family: alone }, () => iColliders(graph, alone)),
      { label: 'Double intervention', text: doubleIntervention(graph, experiment, family) },
    ],
  };
}

/** Only the rows that apply have a text. */
function effectRows(jobs: JobCache, graph: DeclaredGraph, alone: Family): Row[] {
  const row = (label: string, describe: (factorization: Factorization | None) => Text): Row =>
    slowRow(jobs, label, { graph, family: alone }, function* () {
      yield;
      return describe(yield* factorizationOf(graph));
    });
  const factors = (factorization: Factorization, which: 'changes' | 'keeps'): Text =>
    product(factorization, factorization.effectOf(alone.experiments[0])[which]);
  return [
    row('Factors', (found) => (found.kind === 'none' ? [`none: ${found.reason}`] : [])),
    row('Changes', (found) => {
      if (found.kind === 'none') return [];
      const changed = factors(found, 'changes');
      return changed.length > 0 ? changed : ['no factor'];
    }),
    row('Keeps', (found) => (found.kind === 'none' ? [] : factors(found, 'keeps'))),
  ];
}

function* iColliders({ structure }: DeclaredGraph, alone: Family): Search<Text> {
  const listing = yield* iCollidersOf(structure, alone, 0);
  if (listing.kind === 'none') return [`no I-colliders are defined: ${listing.reason}`];
  const write = (name: string): string => (structure.has(name) ? formatName(name) : name);
  const shown: Text[] = [];
  let count = 0;
  let step = listing.entries.next();
  for (; !step.done && count < MOST_COUNTED; step = listing.entries.next()) {
    yield;
    if (step.value === undefined || ++count > MOST_COLLIDERS) continue;
    const { triple, order } = step.value.item;
    const term = order === 0 ? 'I-v-structure' : `I-collider with order ${order}`;
    shown.push(['; ', `the ${term} `, { code: `(${triple.map(write).join(', ')})` }]);
  }
  const isComplete = step.done && step.value === undefined;
  if (count === 0)
    return [isComplete ? 'no I-collider' : 'no I-collider was found before the search gave up'];
  const rest = count > shown.length ? [`; ${isComplete ? '' : 'at least '}${count - shown.length} more`] : [];
  return [...shown.flat().slice(1), ...(rest.length > 0 || isComplete ? rest : ['; perhaps more'])];
}

function doubleIntervention({ structure }: DeclaredGraph, experiment: Experiment, family: Family): Text {
  const others = new Set(family.experiments.filter((each) => each !== experiment).flatMap(targetOf));
  const twice = family.experiments.includes(experiment)
    ? targetOf(experiment).filter((name) => others.has(name))
    : [];
  if (twice.length === 0)
    return experiment.target.length > 1 ? ['no: that takes two experiments that hit the same node'] : [];
  const selected = selectionAdjacent(withSelection(structure));
  const risky = twice.filter((name) => selected[structure.indexOf(name)]);
  return risky.length > 0
    ? [
        'another experiment also hits the selection-adjacent ',
        ...codes(risky, formatName),
        ', which Theorem 2 of Solus excludes',
      ]
    : ['another experiment also hits ', ...codes(twice, formatName), ', which is not selection-adjacent'];
}
