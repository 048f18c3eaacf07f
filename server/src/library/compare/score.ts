// One guess's row, with the notes that say what was compared.
import { anyMember, isClass } from '../../analysis/classes/member';
import {
  type Counts,
  edgeDistance,
  type EdgeDistance,
  effectDistance,
  formName,
} from '../../analysis/distances/distances';
import { verdictOn } from '../../analysis/distances/verdict';
import type { FileContext } from '../../analysis/lists/list';
import { describeFamily } from '../../analysis/regime';
import type { Search } from '../../base/search';
import { listed } from '../../base/wording';
import { FEWEST_SHARED, sharedCount } from '../../model/claims/shared-nodes';
import { canTarget, labelOf, targetOf } from '../../model/experiments/experiments';
import { familyIn, OBSERVATIONAL } from '../../model/experiments/families';
import type { DeclaredGraph, Family } from '../../model/model';
import { show } from '../../model/report';
import type { Accuracy, Score } from './types';

const STRATEGIES = ['parent', 'ancestor', 'optimal'] as const;

function accuracyOf({ both, extra, missed }: Counts = { both: 0, extra: 0, missed: 0 }): Accuracy {
  const share = (wrong: number): number | null => (both + wrong === 0 ? null : both / (both + wrong));
  return { precision: share(extra), recall: share(missed) };
}

/** A row without scores. */
export const blankScore = (path: string, guess?: DeclaredGraph): Omit<Score, 'notes'> => ({
  path,
  graph: guess?.name ?? null,
  kind: guess?.kind ?? null,
  nodes: null,
  equivalent: 'error',
  shd: null,
  adjacency: accuracyOf(),
  arrowhead: accuracyOf(),
  tail: accuracyOf(),
  parentAid: null,
  ancestorAid: null,
  optimalAid: null,
});

/** Both graphs are free of errors, and the family fits the truth. `file` is the guess's. */
export function* score(
  path: string,
  file: FileContext,
  truth: DeclaredGraph,
  guess: DeclaredGraph,
  asked: Family,
): Search<Score> {
  const nodes = sharedCount(truth.structure, guess.structure);
  const row = { ...blankScore(path, guess), nodes };
  const [onlyTrue, onlyGuessed] = [
    truth.structure.observedNotIn(guess.structure),
    guess.structure.observedNotIn(truth.structure),
  ];
  const haveSameNodes = onlyTrue.length + onlyGuessed.length === 0;
  if (!haveSameNodes && nodes < FEWEST_SHARED)
    return { ...row, error: 'not-comparable', notes: [tooFewShared(nodes, onlyTrue, onlyGuessed)] };

  const { family, skipped } = applicable(asked, guess);
  const distance = yield* edgeDistance(truth, guess, family);
  const notes =
    'reason' in distance
      ? [`No scores: ${distance.reason}.`]
      : whatWasCompared(truth, guess, family, distance);
  if (!haveSameNodes) notes.push(overWhich(nodes, onlyTrue, onlyGuessed));
  if (skipped.length > 0)
    notes.push(`Experiments whose target the guess lacks are left out: ${listed(skipped)}.`);
  const { verdict: equivalent, explanation } = yield* verdictOn(file, truth, guess, family, distance);
  if (equivalent === 'error' || equivalent === 'undecided')
    notes.push(`No verdict${equivalent === 'error' ? ', as' : ':'} ${explanation}.`);
  if ('reason' in distance) return { ...row, equivalent, notes };

  const effects: (number | null)[] = [];
  const gaps = new Map<string, string[]>();
  for (const strategy of STRATEGIES) {
    const found = yield* effectDistance(truth, guess, distance, strategy);
    effects.push(typeof found === 'number' ? found : null);
    if (typeof found !== 'number')
      gaps.set(found.reason, [...(gaps.get(found.reason) ?? []), `${strategy}Aid`]);
  }
  for (const [reason, fields] of gaps)
    notes.push(
      `No ${fields.length === STRATEGIES.length ? 'adjustment distances' : fields.join(' or ')}: ${reason}.`,
    );
  const [adjacency, arrowhead, tail] = [distance.adjacency, distance.arrowhead, distance.tail].map(
    accuracyOf,
  );
  if ([adjacency, arrowhead, tail].some(({ precision, recall }) => precision === null || recall === null))
    notes.push(
      'There is no precision where the guess has nothing to count, and no recall where the truth has nothing.',
    );
  const [parentAid, ancestorAid, optimalAid] = effects;
  const { shd } = distance;
  return { ...row, equivalent, shd, adjacency, arrowhead, tail, parentAid, ancestorAid, optimalAid, notes };
}

function applicable(asked: Family, guess: DeclaredGraph): { family: Family; skipped: string[] } {
  const own = familyIn(asked, guess).experiments;
  const experiments = asked.experiments.filter((_, i) =>
    targetOf(own[i]).every((name) => canTarget(guess, name)),
  );
  const skipped = asked.experiments.filter((each) => !experiments.includes(each)).map(labelOf);
  if (skipped.length === 0) return { family: asked, skipped };
  return { family: experiments.length > 0 ? { ...asked, experiments } : OBSERVATIONAL, skipped };
}

function whatWasCompared(
  truth: DeclaredGraph,
  guess: DeclaredGraph,
  family: Family,
  distance: EdgeDistance,
): string[] {
  const { form, lacksCpdag } = distance;
  const named = (side: 'truth' | 'guess', graph: DeclaredGraph): string =>
    distance[side].isWritten
      ? `the ${side} as written`
      : `the ${side}'s ${formName(form, isClass(graph) ? OBSERVATIONAL : family)}`;
  const subject = distance.guess.isWritten ? '' : ` ${named('guess', guess)}`;
  const why = lacksCpdag ? `, as no DAG is known to be equivalent to the ${lacksCpdag}` : '';
  const notes = [`Compared${subject} with ${named('truth', truth)}${why}.`];
  if (family.experiments.length > 0 && (form === 'graph' || form === 'mag'))
    notes.push(`The verdict is ${describeFamily(family)}.`);
  for (const [side, graph] of [
    ['truth', truth],
    ['guess', guess],
  ] as const) {
    if (form === 'pag' && graph.kind === 'cpdag' && distance[side].isWritten)
      notes.push(`Each \`--\` of the ${side} counts as \`o-o\`.`);
    if (!distance[side].isCropped) continue;
    const flaw = 'reason' in anyMember(graph) ? 'no graph fits it' : 'it has marks beyond those of its class';
    notes.push(
      `The ${side}'s other nodes cannot be made latent, as ${flaw}, so they are dropped with their edges.`,
    );
  }
  return notes;
}

const some = (names: readonly string[]): string => listed(names.slice(0, 5).map(show), 5, names.length);

function overWhich(count: number, onlyTrue: readonly string[], onlyGuessed: readonly string[]): string {
  const sides = [
    ...(onlyTrue.length > 0 ? [`${some(onlyTrue)} of the truth`] : []),
    ...(onlyGuessed.length > 0 ? [`${some(onlyGuessed)} of the guess`] : []),
  ];
  return `Over the ${count} shared nodes, with the rest latent: ${sides.join('; ')}.`;
}

function tooFewShared(count: number, onlyTrue: readonly string[], onlyGuessed: readonly string[]): string {
  const start = `Not compared: the guess shares ${count === 0 ? 'no' : 'only one'} observed node with the truth`;
  if (onlyTrue.length === 0 || onlyGuessed.length === 0) return `${start}.`;
  const areNumbered = (names: readonly string[]): boolean => names.every((name) => /^[XVxv]?\d+$/.test(name));
  const lowered = new Set(onlyTrue.map((name) => name.toLowerCase()));
  const cause = onlyGuessed.some((name) => lowered.has(name.toLowerCase()))
    ? 'Nodes are matched by name, and letter case counts.'
    : areNumbered(onlyGuessed) || areNumbered(onlyTrue)
      ? "Nodes are matched by name, and a tool numbers them unless it is given the data's column names (`node_names` in causal-learn, `labels` in pcalg)."
      : 'Nodes are matched by name.';
  return `${start}. It has ${some(onlyGuessed)}, where the truth has ${some(onlyTrue)}. ${cause}`;
}
