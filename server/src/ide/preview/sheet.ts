import type { WitnessScope } from '../../analysis/compare/difference';
import { describeFamily } from '../../analysis/regime';
import { familyKey } from '../../analysis/named-i-graph';
import { withoutEdgesInto } from '../../analysis/views/do';
import type { ViewResult } from '../../analysis/views/view';
import { searchOfView, type ViewName, viewOf } from '../../analysis/views/views';
import type { Job } from '../../base/job';
import { recentMemo } from '../../base/memo';
import { isClass } from '../../analysis/classes/member';
import { overShared } from '../../model/claims/shared-nodes';
import { familyIn, OBSERVATIONAL } from '../../model/experiments/families';
import type { DeclaredGraph, Family } from '../../model/model';
import { formatName } from '../../syntax/text/names';
import { cutSetting, type Subject } from './subject';

/** What one pane draws, and what a question put to it is about. */
export interface Sheet {
  readonly graph: DeclaredGraph;
  /** For `over shared`: the nodes that this one does not observe are drawn as latent. */
  readonly rival?: DeclaredGraph;
  readonly view: ViewName;
  readonly family: Family;
  readonly cut: readonly string[];
  /** What follows `do`, where the cut is an experiment's. */
  readonly cutLabel?: string;
}

export const VIEW_LABELS: Record<ViewName, string> = {
  igraph: 'I-graph',
  graph: 'Graph',
  do: 'Cut graph (do)',
  mag: 'MAG',
  maximal: 'Maximal extension',
  projection: 'Latent projection',
  anterior: 'Anterior graph',
  canonical: 'Canonical DAG',
  moral: 'Moral graph',
  skeleton: 'Skeleton',
  essential: 'Essential graph (CPDAG)',
  pag: 'PAG',
};

/** A witness is drawn on the graphs that it is `about`: an ω node could open a path that it says is blocked. */
export function sheetsOf({ graphs, view, family, cut, claim }: Subject, about?: WitnessScope): Sheet[] {
  const isBare = view === 'graph' || (view === 'igraph' && about !== undefined && about.kind !== 'igraphs');
  return graphs.map((graph) => ({
    graph,
    rival: claim && !isClass(graph) ? graphs.find((each) => each !== graph) : undefined,
    view,
    family: isBare ? OBSERVATIONAL : familyIn(family, graph),
    ...(view === 'igraph' && about && 'label' in about
      ? { cut: cutOf(about, graph), cutLabel: about.label }
      : { cut }),
  }));
}

const cutOf = (
  about: Extract<WitnessScope, { label: string }>,
  { name }: DeclaredGraph,
): readonly string[] => (about.kind === 'cut' ? about.target : about.targets.get(name)!);

/** `G under soft <1>`, `G do <1>` or `MAG of G`, for any name. */
export function titleOf(name: string, { view, family, cut, cutLabel }: Sheet): string {
  const head = view === 'igraph' || view === 'graph' ? name : `${VIEW_LABELS[view]} of ${name}`;
  if (cut.length > 0) return `${head} ${cutLabel ? `do ${cutLabel}` : cutSetting(cut)}`;
  const depends = view === 'igraph' || view === 'essential' || view === 'pag';
  return depends && family.experiments.length > 0 ? `${head} ${describeFamily(family)}` : head;
}

export const nameOf = ({ graph }: Sheet): string => formatName(graph.name);

/** The unfinished search that `pictureOf` would have to wait for. */
export function searchBefore({ graph, view, family }: Sheet): Job<unknown> | undefined {
  const job = searchOfView(graph, view, family);
  return job?.done ? undefined : job;
}

const pictures = recentMemo<ViewResult>();

/** The same object for as long as the text is the same, so a move of the cursor builds nothing. */
export const pictureOf = ({ graph: declared, rival, view, family, cut }: Sheet): ViewResult => {
  const graph = rival ? overShared(declared, rival) : declared;
  return pictures(graph, [view, familyKey(family), cut], () => {
    const result = viewOf(graph, view, family);
    if (result.kind === 'none' || cut.length === 0) return result;
    return { ...result, data: withoutEdgesInto(result.data, cut) };
  });
};
