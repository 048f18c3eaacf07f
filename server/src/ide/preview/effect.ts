import { effectKey, effectOf, hasEffect } from '../../analysis/effect/effect';
import { declaredData, edgeData } from '../../analysis/graph-data';
import { pathCaveats } from '../../analysis/effect/path-caveats';
import { describeHedge, type NamedHedge, namedHedge } from '../../analysis/effect/hedge';
import { declaredQuestion, identification } from '../../analysis/effect/identification';
import { adjustmentOf } from '../../analysis/effect/sets';
import { familyKey, iGraphOf } from '../../analysis/named-i-graph';
import type { Job } from '../../base/job';
import type { JobCache } from '../../base/job-cache';
import type { Search } from '../../base/search';
import { listed } from '../../base/wording';
import type { MixedGraph } from '../../graph/mixed-graph';
import type { DeclaredGraph, Family } from '../../model/model';
import { pairKey } from '../../protocol/edges';
import type { EdgeData } from '../../protocol/protocol';
import { pathEdges } from '../../theory/paths/path-edges';
import { type Commentary, marked, markedEdges, withHedge } from './marks';
import { plain } from './remarks';
import type { Sheet } from './sheet';
import { isAsWritten } from './subject';

/** This much work is done at once, so that the colours of a small graph do not flicker as it is edited. */
const QUICK_WORK = 100_000;

/** The causal and biasing paths of a graph that has an exposure and an outcome, and the hedge if there is one. */
export function colourPaths(
  jobs: JobCache,
  { graph: declared, view, cut }: Sheet,
  /** The study's experiments, which the Graph view does not draw. */
  family: Family,
): (Commentary & { readonly pending?: Job<unknown> }) | undefined {
  if (!hasEffect(declared) || !isAsWritten(view) || cut.length > 0) return undefined;
  const effect = effectOf(declared);
  if ('reason' in effect) return { marks: [{}], remarks: [plain(`No path is coloured: ${effect.reason}.`)] };
  const { graph, names } = declared.structure;
  const job = jobs.job(['path edges', effectKey(declared)], () => pathEdges(effect));
  const steps = Math.floor(QUICK_WORK / (graph.size + graph.edgeCount));
  if (!job.advance(steps))
    return { marks: [{}], remarks: [plain('Finding the biasing paths…')], pending: job };

  const { causal, biasing, complete } = job.result!;
  const drawn = (found: MixedGraph): EdgeData[] => {
    if (!effect.marks) return edgeData(found, names);
    const pairs = new Set(edgeData(found, names).map(pairKey));
    return declaredData(declared).edges.filter((edge) => pairs.has(pairKey(edge)));
  };
  const causalEdges = drawn(causal);
  const named = iGraphOf(declared.structure);
  const [from, to, given] = [effect.exposures, effect.outcomes, [...effect.adjusted, ...graph.selection]].map(
    (nodes) => listed(named.texts(nodes)),
  );
  const proviso = given && ` given ${given}`;
  const [causalPath, biasingPath] = effect.marks
    ? ['possibly causal path', 'biasing path of definite status']
    : ['causal path', 'biasing path'];
  const text = [
    causal.edgeCount > 0 &&
      `${causalEdges.every(({ kind }) => kind === '->') ? 'Causal' : 'Possibly causal'} paths lead from ${from} to ${to}.`,
    causal.edgeCount === 0 && complete && `No ${causalPath} leads from ${from} to ${to}.`,
    biasing.edgeCount > 0 && `Biasing paths are open${proviso}.`,
    biasing.edgeCount === 0 && complete && `No ${biasingPath} is open${proviso}.`,
    !complete && 'The search was cut short, so edges of some paths may be left uncoloured.',
    ...pathCaveats(declared, effect),
  ];
  const search = jobs.job(['hedge', effectKey(declared), familyKey(family)], () =>
    hedgeOf(jobs, declared, family),
  );
  const hedge = search.advance(steps) ? search.result : undefined;
  return {
    marks: [
      withHedge(
        {
          nodes: marked(
            effect.adjusted.map((node) => names[node]),
            'given',
          ),
          edges: [...markedEdges(causalEdges, 'causal'), ...markedEdges(drawn(biasing), 'biasing')],
        },
        hedge,
      ),
    ],
    remarks: [
      plain(text.filter(Boolean).join(' ')),
      ...(hedge ? [plain(`The effect is not identifiable: ${describeHedge(hedge)}.`)] : []),
    ],
    ...(!search.done && { pending: search }),
  };
}

function* hedgeOf(jobs: JobCache, graph: DeclaredGraph, family: Family): Search<NamedHedge | undefined> {
  const question = declaredQuestion(graph, family);
  // Most effects have an adjustment set, which is quicker to find.
  if ('reason' in question || adjustmentOf(graph, 'total').kind === 'solvable') return undefined;
  const found = yield* identification(jobs, graph, question);
  return found.kind === 'not-identifiable' ? namedHedge(graph, found.hedge) : undefined;
}
