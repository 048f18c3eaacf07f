import { LATENT, SELECTION } from '../../graph/mixed-graph';
import { formatName } from '../../syntax/text/names';
import { type Instrument, instruments } from '../../theory/adjustment/instruments';
import { arrowheadsAtUndirected } from '../../theory/kinds/ancestral';
import { assumptionNotes, circleAssumptions } from '../assumptions';
import { causesOf } from '../effect/causes';
import { problemOf } from '../effect/problem';
import { describeObstacle } from '../effect/reasons';
import { effectOf } from '../effect/effect';
import { asWritten, isClass } from '../classes/member';
import { none } from '../../base/none';
import { iGraphOf } from '../named-i-graph';
import { SELECTION_NOTE, setText } from '../wording';
import { ROLES } from '../queries/options';
import { defineList, type Entries, type Found } from './list';

export interface InstrumentItem {
  readonly instrument: string;
  /** What must be conditioned on, the `adjusted` nodes included. */
  readonly given: readonly string[];
}

const ABOUT = {
  summary: 'the instruments for the effect of the exposure',
  standIn: asWritten,
  options: ROLES,
} as const;

export const instrumentsList = defineList(ABOUT, ({ graph: declared }) => {
  const effect = effectOf(declared);
  if ('reason' in effect) return effect;
  const { graph, exposures, outcomes, adjusted } = effect;
  const named = iGraphOf(declared.structure);
  if (exposures.length > 1 || outcomes.length > 1)
    return none('an instrument is for one exposure and one outcome, and it has more');
  const latent = [...exposures, ...outcomes, ...adjusted].find((node) => graph.status[node] === LATENT);
  if (latent !== undefined) return none(`${named.text(latent)} is latent, so there are no data on it`);
  const [clash] = arrowheadsAtUndirected(graph);
  if (clash) return none(`an arrowhead meets \`--\` in ${named.path(clash).text}`);
  if (causesOf(declared).kind === 'loose-pag')
    return none('it is not exactly a PAG, so the MAGs that fit it may have different instruments');

  const listing = (
    found: Iterable<Instrument | undefined>,
    notes: readonly string[],
  ): Found<InstrumentItem> => ({
    kind: 'entries',
    entries: entries(found, declared.structure.names),
    notes: [...notes, ...assumptionNotes(circleAssumptions(declared))],
  });
  const everyGraph = `every graph that the ${declared.kind} stands for`;
  const problem = problemOf(declared, { kind: 'total', exposures, outcomes });
  if (problem.kind === 'feedback') return none('the exposure is in a feedback loop that carries its effect');
  if (problem.kind === 'not-amenable')
    return listing(
      [],
      [`No node is an instrument in ${everyGraph}: ${describeObstacle(declared, problem)}.`],
    );
  const result = instruments(effect);
  if (result.kind === 'forbidden') {
    const role = graph.status[result.node] === SELECTION ? 'selected on' : 'adjusted for';
    const note = `No node is an instrument while ${named.text(result.node)} is ${role}: it ${isClass(declared) ? 'may be' : 'is'} a mediator, or an effect of one or of the outcome.`;
    return listing([], [note]);
  }
  return listing(result.found, [
    ...(declared.kind === 'graph' || declared.kind === 'lmg'
      ? []
      : [`Only what is an instrument in ${everyGraph} is listed.`]),
    ...(declared.structure.graph.selection.length > 0 ? [SELECTION_NOTE] : []),
  ]);
});

function* entries(
  found: Iterable<Instrument | undefined>,
  names: readonly string[],
): Entries<InstrumentItem> {
  for (const each of found) {
    const item = each && { instrument: names[each.instrument], given: each.given.map((node) => names[node]) };
    const proviso = item?.given.length ? ` given ${setText(item.given)}` : '';
    yield item && { item, text: formatName(item.instrument) + proviso };
  }
}
