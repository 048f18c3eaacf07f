// The preview: the user's picks become a `subject`, with a `sheet` for each picture, and then a verdict and controls.
import type { Analysis } from '../../analysis/analysis';
import { hasEffect } from '../../analysis/effect/effect';
import { districtsOf } from '../../analysis/factorization';
import type { Job } from '../../base/job';
import { plural, sentence } from '../../base/wording';
import { referenceAt } from '../../model/names/references';
import { withheld } from '../../protocol/plots';
import type { GraphData } from '../../protocol/protocol';
import type { Declared, Picks, PreviewResult, Remark, Scene, Typing } from '../../protocol/preview';
import { formatName } from '../../syntax/text/names';
import { ask, askable, describeReplies, whyNotAsk } from './ask';
import { declaredIn, regained, renamed } from './editing/carry';
import { pickersOf, toggle, whyNoDistricts } from './controls';
import { dataClaimOf, dataView, violationsOf } from './data';
import { colourPaths } from './effect';
import { follow } from './editing/follow';
import { frame } from './frame';
import { type Commentary, differingEdges, markStatement } from './marks';
import { plain } from './remarks';
import { nameOf, pictureOf, searchBefore, type Sheet, titleOf, VIEW_LABELS } from './sheet';
import { partOf } from './source';
import { isAsWritten, type Subject, subjectOf } from './subject';
import { isUnfinished } from './editing/unfinished';
import { describeAnswer, type Finding, findingOf, markAnswer, pairName, sheetsFor } from './verdict';

export interface PreviewRequest {
  readonly picks?: Picks;
  readonly offset?: number;
  readonly follow?: boolean;
  readonly typing?: Typing;
  readonly declared?: Declared;
  readonly maxNodes?: number;
  readonly held?: readonly string[];
  /** Nobody is running the searches that are left. */
  readonly cancelled?: boolean;
}

const UNFINISHED = 'The picture waits for the rest of the statement.';
const CANCELLED = 'The search was cancelled. The next edit resumes it.';

export interface Preview extends Omit<PreviewResult, 'version' | 'pending'> {
  /** The search whose verdict the scene still lacks. */
  readonly pending?: Job<unknown>;
}

export const emptyScene = (note: string): Scene => ({
  overlays: [],
  pickers: [],
  toggles: [],
  remarks: [],
  draggable: false,
  editable: false,
  note,
});

/** All that the panel shows. It runs no long search. */
export function preview(analysis: Analysis, request: PreviewRequest = {}): Preview {
  const { model } = analysis;
  const { picks: given = {}, offset } = request;
  const waiting = (note: string): Preview => ({ picks: given, scene: emptyScene(note), unfinished: true });
  if (request.typing && offset !== undefined && isUnfinished(model, offset, request.typing))
    return waiting(UNFINISHED);
  if (model.graphs.length === 0) {
    const scene = { ...emptyScene('No graph yet. Try: smoking -> tar -> cancer'), editable: true };
    return { picks: given, scene };
  }
  const declared = declaredIn(model);
  const carried = request.declared && renamed(given, request.declared, declared);
  const own = regained(model, carried ?? given);
  const wanted = request.follow && offset !== undefined ? follow(model, own, offset) : own;
  const subject = subjectOf(model, wanted);
  const staysOnGraph = subject.picks.graph === own.graph;
  if (request.typing === 'active' && subject.fault && staysOnGraph) return waiting(subject.fault);

  const result = previewOf(analysis, subject, wanted, request);
  const { graph, against, setting } = wanted;
  const lost = wanted.lost ?? (subject.isIncomplete ? { graph, against, setting } : undefined);
  return { ...result, picks: { ...result.picks, lost }, declared, renamed: carried && staysOnGraph };
}

function previewOf(analysis: Analysis, subject: Subject, wanted: Picks, request: PreviewRequest): Preview {
  const { model } = analysis;
  const { offset } = request;
  const { fault } = subject;
  // A claim about the data alone names no graph, so the subject drops it.
  const dataClaim = dataClaimOf(model, wanted);
  const picks = dataClaim ? { ...subject.picks, claim: wanted.claim } : subject.picks;
  const hasData = model.data.sources.length > 0;
  const undrawn = (note: string): Preview => ({
    picks,
    scene: {
      ...emptyScene(note),
      pickers: pickersOf(analysis, subject),
      toggles: [
        toggle('ask', false, note),
        toggle('districts', false, note),
        ...(hasData ? [toggle('data', false, note)] : []),
      ],
    },
  });
  if (fault) return { ...undrawn(fault), broken: true };
  const bare = subject.graphs.find(({ structure }) => structure.graph.size === 0);
  const editable = subject.graphs.length === 1 && isAsWritten(subject.view) && subject.cut.length === 0;
  if (bare) {
    const { scene } = undrawn(`${formatName(bare.name)} has no nodes yet.`);
    return { picks, scene: { ...scene, editable: subject.graphs.length === 1 } };
  }

  const finding: Finding = dataClaim ? { kind: 'nothing' } : findingOf(analysis, subject);
  const sheets = sheetsFor(subject, finding);
  const search = sheets.map(searchBefore).find(Boolean);
  if (search)
    return {
      ...undrawn(request.cancelled ? CANCELLED : 'Working out this view…'),
      broken: true,
      pending: search,
    };
  const pictures: GraphData[] = [];
  const sheetNotes: (readonly string[])[] = [];
  for (const sheet of sheets) {
    const result = pictureOf(sheet);
    if (result.kind === 'none')
      return undrawn(`${nameOf(sheet)} has no “${VIEW_LABELS[sheet.view]}” view: ${result.reason}.`);
    pictures.push(result.data);
    sheetNotes.push(fewOf(result.notes));
  }
  const notes = notesOf(sheets, sheetNotes);

  const [noAsking, noDistricts] = [whyNotAsk, whyNoDistricts].map((why) => sheets.map(why).find(Boolean));
  const asked = picks.asked && !noAsking ? askable(sheets, picks.asked) : undefined;
  const data =
    hasData && (picks.data || dataClaim) ? dataView(analysis, subject.graphs, picks, dataClaim) : undefined;
  const picked = asked ? undefined : data?.picked;
  const isPlain = !asked && !data && finding.kind === 'nothing';
  const hasPaths = sheets.length === 1 && hasEffect(sheets[0].graph);
  const coloured =
    isPlain && picks.paths !== false ? colourPaths(analysis.jobs, sheets[0], subject.family) : undefined;
  const commentary = asked
    ? inquiry(sheets, pictures, asked)
    : (coloured ?? report(subject, finding, sheets, pictures));
  const marks = commentary.marks.map((own) => (asked ? own : (data?.marks ?? own)));
  const pending = finding.kind === 'pending' ? finding.job : (coloured?.pending ?? data?.pending);
  const isCancelled = pending && request.cancelled;
  const said = isCancelled && !asked ? [plain(CANCELLED)] : [...commentary.remarks, ...(data?.remarks ?? [])];
  const plots = isCancelled && data?.pending ? undefined : data?.plots;
  const shaded = picks.districts && !noDistricts ? sheets.map(largeDistricts) : undefined;
  if (shaded?.every((districts) => districts.length === 0))
    notes.push(plain('Each node is a district of its own, so nothing is shaded.'));

  const reference = offset === undefined ? undefined : referenceAt(model, offset);
  const framed = frame(pictures, marks, picks, request, reference);
  const shown = framed.pictures;
  const refuted = shown.map((picture, i) => {
    const isAboutIt = data && (!picked || sheets[i].graph.name === picks.graph);
    return isAboutIt ? violationsOf(picture, data.fits[i], picked) : undefined;
  });
  const omissions = refuted.flatMap((each, i) => {
    if (!each?.remark) return [];
    return plain(sheets.length > 1 ? `In ${nameOf(sheets[i])}, ${each.remark}.` : sentence(each.remark));
  });
  const scene: Scene = {
    drawing: {
      subject: JSON.stringify([sheets.map(nameOf), subject.view, framed.centre]),
      title: titleOf(pairName(subject.graphs), sheets[0]),
      panes: sheets.map((sheet, i) => ({ title: nameOf(sheet), picture: shown[i] })),
    },
    overlays: shown.map((picture, i) => ({
      emphasis: {
        nodes: marks[i].nodes,
        edges: [
          ...(shown.length > 1 ? differingEdges(picture, shown[1 - i]) : []),
          ...(marks[i].edges ?? []),
        ],
        districts: shaded?.[i],
        violations: refuted[i]?.violations,
      },
      cursor: partOf(picture, reference, sheets[i].family),
    })),
    pickers: pickersOf(analysis, subject),
    toggles: [
      toggle('ask', !!asked, noAsking),
      toggle('districts', !!shaded, noDistricts),
      ...(hasPaths ? [toggle('paths', picks.paths !== false)] : []),
      ...(hasData ? [toggle('data', !!data)] : []),
      ...framed.toggles,
    ],
    remarks: [...said, ...omissions, ...notes, ...framed.remarks],
    plots: plots && withheld(plots, request.held ?? []),
    draggable: sheets.every((sheet, i) => hasDeclaredNodes(sheet, shown[i])),
    editable,
    names: framed.names,
  };
  return {
    scene,
    picks: { ...picks, asked: noAsking || request.typing ? picks.asked : asked, centre: framed.centre },
    large: framed.toggles.length > 0,
    pending,
  };
}

function inquiry(
  sheets: readonly Sheet[],
  pictures: readonly GraphData[],
  asked: readonly string[],
): Commentary {
  const replies = sheets.map((sheet) => ask(sheet, asked));
  return {
    marks: replies.map((reply, i) => markStatement(pictures[i], reply)),
    remarks: describeReplies(sheets, replies),
  };
}

function report(
  subject: Subject,
  finding: Finding,
  sheets: readonly Sheet[],
  pictures: readonly GraphData[],
): Commentary {
  if (finding.kind !== 'answer')
    return { marks: sheets.map(() => ({})), remarks: finding.kind === 'pending' ? [plain('Deciding…')] : [] };
  return {
    marks: sheets.map((sheet, i) => markAnswer(subject, finding.answer, sheet, pictures[i])),
    remarks: describeAnswer(subject, finding.answer),
  };
}

/** A note that holds for every sheet is given once, and any other names its graph. */
function notesOf(sheets: readonly Sheet[], bySheet: readonly (readonly string[])[]): Remark[] {
  const shared = bySheet[0].filter((note) => bySheet.every((notes) => notes.includes(note)));
  const own = sheets.flatMap((sheet, i) =>
    bySheet[i].filter((note) => !shared.includes(note)).map((note) => `${nameOf(sheet)}: ${note}`),
  );
  return [...shared, ...own].map((note) => plain(note));
}

const MOST_NOTES = 5;

const fewOf = (notes: readonly string[] = []): readonly string[] =>
  notes.length <= MOST_NOTES + 1
    ? notes
    : [
        ...notes.slice(0, MOST_NOTES - 1),
        `${plural(notes.length - MOST_NOTES, 'more note')} left out.`,
        notes.at(-1)!,
      ];

const largeDistricts = ({ graph }: Sheet): string[][] =>
  districtsOf(graph).filter(({ length }) => length > 1);

/** A drag writes a position for every node. In a picture with other nodes, some would be left in other units. */
function hasDeclaredNodes({ graph: { structure } }: Sheet, { nodes }: GraphData): boolean {
  const variables = nodes.filter(({ experiment }) => !experiment);
  return variables.length === structure.graph.size && variables.every(({ name }) => structure.has(name));
}
