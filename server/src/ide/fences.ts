// What the Markdown preview shows in the place of each fence of a manuscript.
import type { Analysis } from '../analysis/analysis';
import { isClass } from '../analysis/classes/member';
import type { Search } from '../base/search';
import { sentence } from '../base/wording';
import { CgraphError } from '../library/error';
import { view } from '../library/view';
import { partsOf } from '../model/edits/layout';
import type { DeclaredGraph } from '../model/model';
import type { FenceView } from '../protocol/manuscript';
import { DEFAULT_MAX_NODES } from '../protocol/preview';
import type { GraphData } from '../protocol/protocol';
import type { Span } from '../syntax/diagnostic';
import { formatName } from '../syntax/text/names';

/** Gives an SVG file. */
export type Draw = (picture: GraphData) => Promise<string>;

export interface FenceContent extends Omit<FenceView, 'figures'> {
  readonly pictures: readonly GraphData[];
}

type Remark = FenceView['remarks'][number];

const MOST_PICTURES = 12;
const VERDICTS = {
  true: ['yes', '✓'],
  false: ['no', '✗'],
  undecided: ['plain', '?'],
} as const;

function pictureOf(analysis: Analysis, graph: DeclaredGraph): GraphData | string {
  const { name, memberOf, structure } = graph;
  if (structure.graph.size > DEFAULT_MAX_NODES)
    return `${formatName(name)} is not drawn here, as it has over ${DEFAULT_MAX_NODES} nodes.`;
  try {
    const isPlain = memberOf || isClass(graph) || analysis.model.brokenExperiments;
    return view(analysis, { graph: name, view: isPlain ? 'graph' : 'igraph' });
  } catch (error) {
    if (error instanceof CgraphError) return error.message;
    throw error;
  }
}

export function* fenceContents(analysis: Analysis, fences: readonly Span[]): Search<FenceContent[]> {
  const { model } = analysis;
  for (const claim of model.claims) yield* analysis.answer(claim).wait();
  yield* analysis.checkData().wait();
  // A claim's verdict says what its assertion would.
  const problems = analysis
    .diagnostics()
    .filter(({ severity, code }) => severity !== 'information' && !code.startsWith('assertion'));
  const graphs = model.graphs.map((graph) => ({ graph, parts: partsOf(model, graph) }));
  const contents: FenceContent[] = [];
  for (const fence of fences) {
    const isWithin = ({ start }: Span): boolean => fence.start <= start && start <= fence.end;
    const own = graphs.filter(({ graph, parts }) => !graph.broken && parts.some(isWithin));
    const drawn = own.slice(0, MOST_PICTURES).map(({ graph }) => pictureOf(analysis, graph));
    if (own.length > MOST_PICTURES) drawn.push(`Only the first ${MOST_PICTURES} of these graphs are drawn.`);
    const faults = problems.filter(({ span }) => isWithin(span));
    const remarks = [
      ...faults.map(({ message }): Remark => ({ tone: 'no', text: sentence(message) })),
      ...drawn.flatMap((text): Remark[] => (typeof text === 'string' ? [{ tone: 'plain', text }] : [])),
      ...model.claims.flatMap((claim): Remark[] => {
        const { verdict, explanation } = analysis.answer(claim).result!;
        if (!isWithin(claim.span) || verdict === 'error') return [];
        const [tone, sign] = VERDICTS[verdict];
        return [
          { tone, text: `${sign} ${model.text.slice(claim.span.start, claim.span.end)} — ${explanation}.` },
        ];
      }),
    ];
    const pictures = drawn.filter((each) => typeof each !== 'string');
    const showsText = faults.length > 0 || pictures.length === 0 || pictures.length < own.length;
    contents.push({ pictures, remarks, showsText });
    yield;
  }
  return contents;
}
