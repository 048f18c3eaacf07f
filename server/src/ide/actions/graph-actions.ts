import { listOf } from '../../analysis/lists/lists';
import type { Analysis } from '../../analysis/analysis';
import { adjustmentAdvice } from '../../analysis/effect/advice';
import { hasEffect, namesWithRole } from '../../analysis/effect/effect';
import { hasHugeMag } from '../../analysis/named-i-graph';
import { setText } from '../../analysis/wording';
import { isClass } from '../../analysis/classes/member';
import { none } from '../../base/none';
import { slicedView, type ViewName } from '../../analysis/views/views';
import { writeCgraph } from '../../formats/cgraph';
import { subjectOffset } from '../../model/claims/claims';
import { addTopLevel } from '../../model/edits/edits';
import { OBSERVATIONAL } from '../../model/experiments/families';
import { blockNames, freeNames } from '../../model/names/free-name';
import type { DeclaredGraph, Model, Role } from '../../model/model';
import { show } from '../../model/report';
import { insertion } from '../../syntax/fixes';
import { formatName } from '../../syntax/text/names';
import type { Search } from '../../base/search';
import { type Action, edited, type Outcome } from './action';

const MOST_CHECKS = 200;

/** For a graph that has no error. */
export function graphActions(analysis: Analysis, graph: DeclaredGraph): Action[] {
  const { model } = analysis;
  const name = show(graph.name);
  const actions: Action[] = [];
  const offer = (id: string, title: string, work: Action['work']): number =>
    actions.push({ id, title, work });
  const derive = (view: ViewName, noun: string, suffix: string = view): number =>
    offer(view, `Insert the ${noun} of ${name}`, () => insertDerived(model, graph, view, suffix));

  if (hasEffect(graph))
    offer('adjust', `Insert an adjustment set of ${name} as an assertion`, () =>
      insertAdjustment(analysis, graph),
    );
  const isSmall = !hasHugeMag(graph.structure);
  if (isSmall && !isClass(graph)) {
    derive('mag', 'MAG');
    if (graph.structure.graph.latent.length > 0) derive('projection', 'latent projection');
    derive('essential', 'CPDAG', 'cpdag');
  }
  if (isSmall && graph.kind !== 'pag') derive('pag', 'PAG');
  if (isSmall)
    offer('checks', `Insert the testable independencies of ${name} as checks`, () =>
      insertChecks(model, graph),
    );
  offer('rival', `Add a rival graph that extends ${name}`, () => addRival(model, graph));
  return actions;
}

function* insertDerived(model: Model, graph: DeclaredGraph, view: ViewName, suffix: string): Search<Outcome> {
  const found = yield* slicedView(graph, view, OBSERVATIONAL);
  if (found.kind === 'none') return found;
  const name = freeNames(`${graph.name}_${suffix}`, blockNames(model))();
  return addBlock(model, graph, writeCgraph({ ...found.data, name, experiments: [], notes: found.notes }));
}

function* addRival(model: Model, graph: DeclaredGraph): Search<Outcome> {
  yield;
  const name = freeNames(graph.name === 'G' ? 'H' : 'Rival', blockNames(model))();
  const advice = '// Add edges here, or drop some with: remove a -> b';
  return addBlock(model, graph, `${graph.kind} ${name} extends ${formatName(graph.name)} {\n  ${advice}\n}`);
}

/** With a second graph in the file, each claim must name its own. */
function addBlock(model: Model, graph: DeclaredGraph, block: string): Outcome {
  const naming = model.tree.items.flatMap((item) => {
    if (model.graphs.length > 1 || item.kind !== 'claim' || item.graph) return [];
    const offset = subjectOffset(model.text, item);
    return insertion(offset, ` ${formatName(graph.name)}:`);
  });
  return edited([...naming, ...addTopLevel(model, [block], graph.span)]);
}

function* insertChecks(model: Model, graph: DeclaredGraph): Search<Outcome> {
  const found = yield* listOf('independencies', { graph, family: OBSERVATIONAL }, MOST_CHECKS);
  if (found.kind === 'none') return found;
  const { entries, notes, complete } = found;
  if (entries.length === 0)
    return none(
      complete
        ? `${show(graph.name)} implies no independence among its observed nodes`
        : 'no independence was found',
    );
  const cutShort =
    !complete && entries.length === MOST_CHECKS ? [`These are only the first ${MOST_CHECKS}.`] : [];
  const comments = [...notes, ...cutShort].map((note) => `// ${note}`);
  const checks = entries.map(({ text }) => `check ${formatName(graph.name)}: ${text}`);
  return edited(addTopLevel(model, [...comments, ...checks], graph.span));
}

function* insertAdjustment({ model, jobs }: Analysis, graph: DeclaredGraph): Search<Outcome> {
  const found = yield* adjustmentAdvice(jobs, graph);
  if (found.kind === 'none') return found;
  if (found.kind === 'no-set') return none(`no adjustment set exists: ${found.reason}`);
  const side = (role: Role): string => {
    const names = namesWithRole(graph, role);
    return names.length === 1 ? formatName(names[0]) : setText(names);
  };
  const claim = `assert ${formatName(graph.name)}: adjust ${setText(found.sets[0])} for ${side('exposure')} -> ${side('outcome')}`;
  return edited(addTopLevel(model, [claim], graph.span));
}
