/**
 * ide/drawing turns an act in the picture into edits of the text. An act is made in steps on a draft, whose result is
 * checked before anything is written. It changes one graph, and through `extends` that graph's variants.
 */
import { type None, none } from '../../base/none';
import { formatEdge, variantsOf } from '../../model/edits/edge-edits';
import { statementAt } from '../../model/edits/list-edits';
import { clearPositions, forgetPosition, placeNodes, setDirection } from '../../model/edits/positions';
import { defaultFamily } from '../../model/experiments/default-targets';
import { editedOrigin, originOf, originOfNode } from '../../model/files/origin-of';
import { placingInOrigin } from '../../model/layouts/layouts';
import type { DeclaredGraph, Model, Origin } from '../../model/model';
import { show } from '../../model/report';
import type { Act, Change, NodePosition } from '../../protocol/drawing';
import type { Diagnostic, Edit } from '../../syntax/diagnostic';
import { excerpt } from '../../syntax/fixes';
import { formatName } from '../../syntax/text/names';
import { Draft } from './draft';
import { addEdge, deleteEdge, hasEdge, replaceEdge } from './edges';
import { addExperiment, asDrawn, replaceExperiment } from './experiments';
import { deleteNode, hasNode, nameFor, renameNode } from './nodes';
import { setRole } from './roles';
import { formatExperiment } from './statements';

/** With no graph, the first node starts `main`. */
export function draw(
  model: Model,
  graph: DeclaredGraph | undefined,
  change: Exclude<Change, { kind: 'assert' | 'move' }>,
): Edit[] | None {
  if (!graph && change.kind !== 'add-node') return none('the file has no graph');
  const draft = new Draft(model, graph?.name);
  if (change.kind === 'arrange') {
    if (!change.direction && graph!.structure.names.some((name) => placingInOrigin(graph!, name, 'pos')))
      return inFile('its positions are', originOf(graph!)!);
    draft.apply(clearPositions(model, graph!));
    if (change.direction) draft.apply(setDirection(draft.model, draft.graph!, change.direction));
    return draft.edits;
  }
  if (graph?.origin) {
    const [name, file] = [show(graph.name), excerpt(graph.origin.name)];
    return none(
      `${name} is read from "${file}", so change that file, or draw in a graph that extends ${name}`,
    );
  }
  const home = graph && change.kind === 'rename' && originOfNode(graph, change.name);
  if (home) return inFile(`${show(change.name)} is`, home);
  const positions = [...(change.positions ?? [])];
  const refusal = missingPart(graph, change) ?? perform(draft, change, positions);
  if (refusal) return refusal;
  if (graph && change.kind !== 'rename')
    keepNodes(draft, graph, change.kind === 'delete-node' ? change.name : undefined);
  if (draft.graph && positions.length > 0) draft.apply(placeNodes(draft.model, [draft.graph], positions));
  const edited = editedOrigin(model, draft.edits);
  if (edited) return inFile('that is', edited);
  return newError(draft) ?? (change.kind === 'rename' ? undefined : sideEffect(draft, graph)) ?? draft.edits;
}

const inFile = (subject: string, { name }: Origin): None =>
  none(`${subject} written in "${excerpt(name)}", so change that file`);

function missingPart(graph: DeclaredGraph | undefined, act: Act): None | undefined {
  let names: readonly string[];
  if (act.kind === 'add-node') names = act.link ? [act.link.from] : [];
  else if ('name' in act) names = [act.name];
  else if ('experiment' in act) names = ('by' in act ? act.by : act.experiment).target;
  else if (act.kind !== 'add-edge' && !hasEdge(graph, act.edge))
    return none(`the graph has no edge ${formatEdge(act.edge)}`);
  else names = [act.edge.from, act.edge.to];
  const missing = names.find((name) => !hasNode(graph, name));
  return missing === undefined ? undefined : none(`the graph has no node ${show(missing)}`);
}

/** A new node's place is added to `positions`. */
function perform(draft: Draft, act: Act, positions: NodePosition[]): None | void {
  switch (act.kind) {
    case 'add-node': {
      const name = nameFor(draft, act.name);
      if (typeof name !== 'string') return name;
      if (act.at) positions.push({ ...act.at, name });
      return act.link ? addEdge(draft, { ...act.link, to: name }) : draft.append(formatName(name));
    }
    case 'delete-node':
      draft.apply(forgetPosition(draft.model, draft.graph!, act.name));
      positions.splice(0, Infinity, ...positions.filter(({ name }) => name !== act.name));
      return deleteNode(draft, act.name);
    case 'rename':
      return renameNode(draft, act.name, act.to);
    case 'role':
      return setRole(draft, act.name, act.role, act.on);
    case 'add-edge':
      return addEdge(draft, act.edge);
    case 'delete-edge':
      return deleteEdge(draft, act.edge);
    case 'replace-edge':
      return replaceEdge(draft, act.edge, act.by);
    case 'add-experiment':
      return addExperiment(draft, act.experiment);
    case 'delete-experiment':
      return replaceExperiment(draft, act.experiment, { ...act.experiment, target: [] });
    case 'replace-experiment':
      return replaceExperiment(draft, act.experiment, act.by);
  }
}

/** A node exists by being named, so one that has lost its last mention is declared. */
function keepNodes(draft: Draft, before: DeclaredGraph, deleted?: string): void {
  const { graph } = draft;
  draft.append(
    ...before.structure.names.filter((name) => name !== deleted && !hasNode(graph, name)).map(formatName),
  );
}

/** Rivals gain or lose a node one at a time, so they may be left with different nodes. */
const isFault = ({ severity, code }: Diagnostic): boolean =>
  severity === 'error' && code !== 'not-comparable';

function newError({ original, model }: Draft): None | undefined {
  const known = new Map<string, number>();
  for (const { code } of original.diagnostics.filter(isFault)) known.set(code, (known.get(code) ?? 0) + 1);
  const old = new Set(original.diagnostics.map(({ message }) => message));
  const faults = model.diagnostics.filter(isFault);
  for (const { code } of faults) known.set(code, (known.get(code) ?? 0) - 1);
  const grown = faults.filter(({ code }) => known.get(code)! < 0);
  const fault = grown.find(({ message }) => !old.has(message)) ?? grown.at(0);
  if (!fault) return undefined;
  const statement = statementAt(model, fault.span);
  if (statement?.kind !== 'claim' && statement?.kind !== 'data') return none(`then ${fault.message}`);
  const written = excerpt(model.text.slice(statement.start, statement.end).replace(/\s+/g, ' '));
  return none(`“${written}” depends on it, so change that line first`);
}

/** A top-level experiment with a new target may come to fit a graph that it did not. */
function sideEffect({ original, model }: Draft, drawn: DeclaredGraph | undefined): None | undefined {
  const family = new Set(drawn && [drawn, ...variantsOf(original, drawn)]);
  const after = new Map(model.graphs.map((graph) => [graph.name, graph]));
  const listed = (of: Model, graph?: DeclaredGraph): string | undefined =>
    graph && defaultFamily(of, graph).experiments.map(asDrawn).map(formatExperiment).join();
  const other = original.graphs.find(
    (graph) => !family.has(graph) && listed(original, graph) !== listed(model, after.get(graph.name)),
  );
  return other && none(`that would change the experiments of ${show(other.name)} too`);
}
