import { directedCycles } from '../../graph/cycles';
import { isAcyclic } from '../../graph/order';
import { edgeKey, pairKey } from '../../protocol/edges';
import { isRibbonless } from '../../theory/kinds/ribbon';
import { anteriorGraph } from '../../theory/projection/anterior';
import { canonicalDag } from '../../theory/projection/canonical';
import { moralGraph } from '../../theory/projection/moral';
import { withLoopsConfounded } from '../../theory/reading/loops';
import { skeletonOf } from '../classes/marks';
import { none } from '../../base/none';
import { withSelection } from '../named-i-graph';
import { caveats, derivedData, needsRibbonless, selectionNotes, spell } from './derived';
import { shown, type View } from './view';

export const anteriorView: View = (declared, family) => {
  const { structure } = declared;
  const { graph, literal } = structure;
  // Dropping arrowheads would then close a collider that the selection opens, or break up a loop.
  if (!literal && !(isAcyclic(graph) && isRibbonless(graph)))
    return shown(derivedData(declared, withSelection(structure), edgeKey), selectionNotes(structure));
  const anterior = anteriorGraph(graph);
  return shown(derivedData(declared, anterior, edgeKey, pairKey), caveats(declared, family, anterior));
};

export const canonicalView: View = (declared, family) => {
  const { structure } = declared;
  const [cycle] = directedCycles(structure.graph);
  if (cycle) return none(`no DAG holds the directed cycle ${spell(structure, cycle)}`);
  const refusal = needsRibbonless(structure, 'a DAG with the same separations');
  if (refusal) return refusal;
  const dag = canonicalDag(structure.graph);
  return shown({ ...derivedData(declared, dag, edgeKey), kind: 'graph' }, caveats(declared, family, dag));
};

/** Read back, `--` separates as in a Markov network, which is what a moral graph is. */
export const moralView: View = (declared) => {
  const { graph, literal } = declared.structure;
  const moral = moralGraph(literal ? graph : withLoopsConfounded(graph));
  return shown({ ...derivedData(declared, moral, pairKey), kind: 'graph' }, []);
};

/** A `graph` block, since most skeletons are no legal `cpdag`. */
export const skeletonView: View = (declared) => {
  const data = derivedData(declared, skeletonOf(declared), pairKey);
  return shown({ ...data, kind: 'graph' }, [
    'Here `--` says only that two nodes are adjacent: the skeleton does not keep the separations.',
  ]);
};
