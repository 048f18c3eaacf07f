// A figure from the preview's own scene. The preview drops a pick that does not fit, so each is checked here.
import { Analysis } from '../../analysis/analysis';
import { VIEW_NAMES } from '../../analysis/views/views';
import type { FigureContent } from '../../formats/figures';
import { neighbourhood, restrict } from '../../ide/preview/neighbourhood';
import { type Preview, preview } from '../../ide/preview/preview';
import { claimText, cutSetting, familyPicks } from '../../ide/preview/subject';
import { hasEffect } from '../../analysis/effect/effect';
import type { Claim, Model } from '../../model/model';
import { show } from '../../model/report';
import type { Picks, Scene } from '../../protocol/preview';
import { DRAWING_LIMITS } from '../../protocol/protocol';
import { asStatement, resolveClaim } from '../ask';
import { CgraphError } from '../error';
import { documentError } from '../locate';
import { checkChoice, familyOf, nodesOf, soundGraph } from '../request';
import type { FigureOptions, ViewOptions } from '../types';
import { view } from '../view';

type Options = ViewOptions & FigureOptions;

/** What each option decides by itself, or would hide. */
const CONFLICTS: Partial<Record<keyof Options, readonly (keyof Options)[]>> = {
  claim: ['against', 'under', 'view', 'nodes', 'paths', 'test'],
  paths: ['against', 'data', 'test', 'plot', 'nodes'],
  nodes: ['against'],
  plot: ['around', 'districts', 'direction'],
};

const usesData = ({ data, plot, test }: Options): boolean => data || plot || test !== undefined;

export function sceneFigure(
  given: Analysis,
  options: Options,
  onNote: (note: string) => void,
): FigureContent {
  checkTogether(options);
  const { analysis, picks } =
    options.claim === undefined ? graphPicks(given, options) : claimPicks(given, options.claim, options);
  const graph = soundGraph(analysis.model, picks.graph);
  if (options.paths && !hasEffect(graph))
    throw new CgraphError(
      'unavailable',
      `${show(graph.name)} needs an exposure and an outcome to have paths.`,
    );
  const data = usesData(options);
  if (data && analysis.model.data.sources.length === 0)
    throw documentError(analysis.model, 'The file has no data.');
  const centre =
    options.around === undefined ? undefined : graph.structure.names[nodesOf(graph, [options.around], '')[0]];

  const { districts, paths = false, test, regime } = options;
  const result = settled(analysis, { ...picks, districts, paths, data, test, regime, centre, whole: true });
  const { scene } = result;
  if (!scene.drawing || scene.note) throw new CgraphError('unavailable', scene.note!);
  const refusal = scene.toggles.find(({ id, disabled }) => id === 'districts' && districts && disabled);
  if (refusal) throw new CgraphError('unavailable', refusal.tooltip);
  const isCutDown = result.picks.centre !== undefined;
  if (isCutDown && !options.plot && result.picks.centre !== centre)
    throw new CgraphError(
      'unavailable',
      'The graph is too large to draw whole. Choose a node with `around`.',
    );
  if (test !== undefined && !scene.plots?.detail)
    throw new CgraphError(
      'argument',
      `${show(graph.name)} has no test \`${test}\`${regime ? ` in ${regime}` : ''}. Give the \`claim\` of one in the list of tests.`,
    );

  if (options.plot) {
    for (const { tone, text } of scene.remarks) if (tone !== 'plain') onNote(text);
    return plotOf(scene);
  }
  // The last remark on a picture that is cut down tells the editor's user to move the cursor.
  for (const { text } of isCutDown ? scene.remarks.slice(0, -1) : scene.remarks) onNote(text);
  return panesOf(scene, centre, onNote);
}

function checkTogether(options: Options): void {
  const isGiven = (key: keyof Options): boolean => (options[key] ?? false) !== false;
  for (const [key, others] of Object.entries(CONFLICTS)) {
    const other = isGiven(key as keyof Options) && others.find(isGiven);
    if (other)
      throw new CgraphError('argument', `Choose \`${key}\` or \`${other}\`: a figure cannot have both.`);
  }
  if (isGiven('regime') && !isGiven('test')) throw new CgraphError('argument', '`regime` goes with `test`.');
}

function settled(analysis: Analysis, picks: Picks): Preview {
  for (;;) {
    const result = preview(analysis, { picks, maxNodes: DRAWING_LIMITS.nodes });
    if (!result.pending) return result;
    result.pending.finish();
  }
}

interface Picked {
  readonly analysis: Analysis;
  readonly picks: Picks;
}

function graphPicks(analysis: Analysis, options: Options): Picked {
  const { model } = analysis;
  const graph = soundGraph(model, options.graph);
  const other = options.against === undefined ? undefined : soundGraph(model, options.against);
  if (other === graph)
    throw new CgraphError('argument', `${show(graph.name)} is on both sides. Name the other with \`graph\`.`);
  if (options.nodes) {
    // It refuses what cannot be cut.
    view(analysis, options);
    const cut = nodesOf(graph, options.nodes, 'nodes').map((node) => graph.structure.names[node]);
    return { analysis, picks: { graph: graph.name, view: 'graph', setting: cutSetting(cut) } };
  }
  const { view: name = other || usesData(options) ? 'igraph' : 'graph' } = options;
  checkChoice('view', name, VIEW_NAMES);
  if (options.paths && name !== 'graph' && name !== 'igraph')
    throw new CgraphError('argument', 'Paths are coloured only in the views graph and igraph.');
  const graphs = model.graphs.filter((each) => each === graph || each === other);
  const family = familyPicks(model, graphs, familyOf(model, graphs, options.under));
  return { analysis, picks: { graph: graph.name, against: other?.name, view: name, ...family } };
}

/** The preview draws only claims of the file, so any other is put at its end. */
function claimPicks(given: Analysis, wanted: string | number, options: Options): Picked {
  if (typeof wanted === 'string') resolveClaim(given.model, wanted);
  const analysis =
    typeof wanted === 'string' ? new Analysis(`${given.model.text}\n${asStatement(wanted)}\n`, given) : given;
  const { model } = analysis;
  const claim =
    typeof wanted === 'string'
      ? model.claims.find(({ span }) => span.start > given.model.text.length)
      : claimOnLine(model, wanted);
  if (!claim) throw documentError(given.model, 'The file has an error.');
  if (claim.question.kind === 'error') throw documentError(given.model, 'The claim has an error.');
  const graph = options.graph === undefined ? claim.graphs.at(0) : soundGraph(model, options.graph);
  if (graph && claim.graphs.length > 0 && !claim.graphs.includes(graph))
    throw new CgraphError('argument', `The claim is not about ${show(graph.name)}.`);
  return { analysis, picks: { graph: graph?.name, claim: claimText(model, claim) } };
}

function claimOnLine(model: Model, line: number): Claim {
  const starts = [0, ...Array.from(model.text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
  const [start, end = Infinity] = [starts[line - 1], starts[line]];
  const claims = model.claims.filter(({ span }) => span.start < end && span.end > start);
  if (claims.length === 1) return claims[0];
  throw new CgraphError(
    'argument',
    claims.length === 0
      ? `Line ${line} has no claim.`
      : `Line ${line} has several claims. Give the text of one.`,
  );
}

function plotOf({ plots, remarks }: Scene): FigureContent {
  const [forest, detail] = [plots?.forest?.content, plots?.detail?.content];
  if (detail) return { name: detail.test.statement, detail };
  if (forest?.tests.length) return { name: forest.title, forest };
  throw new CgraphError(
    'unavailable',
    ['There is no test to plot.', ...remarks.map(({ text }) => text)].join(' '),
  );
}

function panesOf(scene: Scene, centre: string | undefined, onNote: (note: string) => void): FigureContent {
  const { title: name, panes } = scene.drawing!;
  const whole = panes.map(({ title, picture }, i) => ({
    picture,
    emphasis: scene.overlays[i].emphasis,
    title: panes.length > 1 ? title : undefined,
  }));
  if (centre === undefined) return { name, panes: whole };
  const pictures = panes.map(({ picture }) => picture);
  if (!pictures.some(({ nodes }) => nodes.some((node) => node.name === centre)))
    throw new CgraphError('argument', `${show(centre)} is not in this view.`);
  const marked = whole.flatMap(({ emphasis }) => emphasis.nodes ?? []).map((node) => node.name);
  const names = neighbourhood(pictures, centre, marked, DRAWING_LIMITS.nodes);
  onNote(`This is only the neighbourhood of ${show(centre)}.`);
  return { name, panes: whole.map((pane) => ({ ...pane, picture: restrict(pane.picture, names) })) };
}
