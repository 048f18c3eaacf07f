import { listOf } from '../../analysis/lists/lists';
import { isClass } from '../../analysis/classes/member';
import { none } from '../../base/none';
import { slicedView, type ViewName } from '../../analysis/views/views';
import { writeCgraph } from '../../formats/cgraph';
import { subjectOffset } from '../../model/claims/claims';
import { addTopLevel } from '../../model/edits/edits';
import { OBSERVATIONAL } from '../../model/experiments/families';
import { blockNames, freeNames } from '../../model/names/free-name';
import type { DeclaredGraph, Model } from '../../model/model';
import { show } from '../../model/report';
import { formatName } from '../../syntax/text/names';
import type { Search } from '../../base/search';
import { type Action, edited, type Outcome } from './action';

const MOST_CHECKS = 200;

interface Derived {
  readonly view: ViewName;
  readonly noun: string;
  readonly suffix: string;
  /** Whether it is worth offering. It must be quick to tell. */
  readonly suits: (graph: DeclaredGraph) => boolean;
}

const DERIVED: readonly Derived[] = [
  { view: 'mag', noun: 'MAG', suffix: 'mag', suits: (graph) => !isClass(graph) },
  {
    view: 'projection',
    noun: 'latent projection',
    suffix: 'projection',
    suits: (graph) => !isClass(graph) && graph.structure.graph.latent.length > 0,
  },
  { view: 'essential', noun: 'CPDAG', suffix: 'cpdag', suits: (graph) => !isClass(graph) },
  { view: 'pag', noun: 'PAG', suffix: 'pag', suits: ({ kind }) => kind !== 'pag' },
];

/** For a graph that has no error. */
export function graphActions(model: Model, graph: DeclaredGraph): Action[] {
  const name = show(graph.name);
  return [
    ...DERIVED.filter(({ suits }) => suits(graph)).map((derived) => ({
      id: derived.view,
      title: `Insert the ${derived.noun} of ${name}`,
      work: () => insertDerived(model, graph, derived),
    })),
    {
      id: 'checks',
      title: `Insert the testable independencies of ${name} as checks`,
      work: () => insertChecks(model, graph),
    },
    { id: 'rival', title: `Add a rival graph that extends ${name}`, work: () => addRival(model, graph) },
  ];
}

function* insertDerived(model: Model, graph: DeclaredGraph, { view, suffix }: Derived): Search<Outcome> {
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
    return { span: { start: offset, end: offset }, text: ` ${formatName(graph.name)}:` };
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
