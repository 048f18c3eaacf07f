import { LATENT } from '../../graph/mixed-graph';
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
import { EFFECT_KIND, ROLES } from '../queries/options';
import { defineList, type Entries, type Found } from './list';

export interface InstrumentItem {
  readonly instrument: string;
  /** What must be conditioned on, the `adjusted` nodes included. */
  readonly given: readonly string[];
}

const ABOUT = {
  summary: 'the instruments for the effect of the exposure',
  standIn: asWritten,
  options: { ...ROLES, ...EFFECT_KIND },
} as const;

export const instrumentsList = defineList(ABOUT, ({ graph: declared, effect: kind = 'total' }) => {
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
    found: Iterator<Instrument | undefined, boolean | undefined>,
    notes: readonly string[],
  ): Found<InstrumentItem> => ({
    kind: 'entries',
    entries: entries(found, declared.structure.names),
    notes: [
      ...notes,
      ...assumptionNotes([
        ...(kind === 'direct' ? [{ clause: 'the model is linear' }] : []),
        ...circleAssumptions(declared),
      ]),
    ],
  });
  const everyGraph = `every graph that the ${declared.kind} stands for`;
  const problem = problemOf(declared, { kind, exposures, outcomes });
  if (problem.kind === 'none' && kind === 'direct') return problem;
  if (problem.kind === 'feedback') return none('the exposure is in a feedback loop that carries its effect');
  if (problem.kind === 'not-amenable' || problem.kind === 'unoriented-outcome')
    return listing([].values(), [
      `No node is an instrument in ${everyGraph}: ${describeObstacle(declared, problem)}.`,
    ]);
  const result = instruments(effect, kind);
  if (result.kind === 'forbidden') {
    const role = adjusted.includes(result.node) ? 'adjusted for' : 'selected on';
    const name =
      result.node < declared.structure.graph.size
        ? named.text(result.node)
        : 'the common effect that a `--` stands for';
    const what =
      kind === 'direct' ? 'an effect of the outcome' : 'a mediator, or an effect of one or of the outcome';
    const note = `No node is an instrument while ${name} is ${role}: it ${isClass(declared) ? 'may be' : 'is'} ${what}.`;
    return listing([].values(), [note]);
  }
  return listing(result.found, [
    ...(declared.kind === 'graph' || declared.kind === 'lmg'
      ? []
      : [`Only what is an instrument in ${everyGraph} is listed.`]),
    ...(declared.structure.graph.selection.length > 0 ? [SELECTION_NOTE] : []),
  ]);
});

function* entries(
  found: Iterator<Instrument | undefined, boolean | undefined>,
  names: readonly string[],
): Entries<InstrumentItem> {
  for (;;) {
    const step = found.next();
    if (step.done)
      return step.value === false
        ? 'Every instrument is listed, but the search for their other conditioning sets ran out of steps.'
        : undefined;
    const each = step.value;
    const item = each && { instrument: names[each.instrument], given: each.given.map((node) => names[node]) };
    const proviso = item?.given.length ? ` given ${setText(item.given)}` : '';
    yield item && { item, text: formatName(item.instrument) + proviso };
  }
}
