import type { Analysis } from '../../analysis/analysis';
import { isClass } from '../../analysis/classes/member';
import { describeFamily } from '../../analysis/regime';
import { type ViewName, VIEWS } from '../../analysis/views/views';
import { perfectTargets, settingFamily } from '../../model/experiments/families';
import type { Mode, Model } from '../../model/model';
import type { Picker, PickerId, Toggle, ToggleId } from '../../protocol/preview';
import { formatName } from '../../syntax/text/names';
import { type Sheet, VIEW_LABELS } from './sheet';
import { cutSetting, defaultsOf, fitsAll, isAsWritten, MODES, type Subject } from './subject';
import { comparableWith } from './verdict';

type Option = Picker['options'][number];

const MODE_TOOLTIPS: Record<Mode, string> = {
  soft: 'Each experiment changes the mechanisms of its targets',
  controlled: 'Experiments change a shared target in the same way',
  perfect: 'Each experiment cuts its targets off from their causes',
};

const MODE_OPTIONS: readonly Option[] = [
  { value: '', label: 'as declared' },
  ...MODES.map((mode) => ({ value: mode, label: mode, tooltip: MODE_TOOLTIPS[mode] })),
];

const VIEW_OPTIONS: readonly Option[] = Object.entries(VIEW_LABELS).map(([value, label]) => ({
  value,
  label,
  tooltip: VIEWS[value as ViewName].summary,
}));

/** With no experiment, the I-graph is the graph. The one option for both keeps whichever was picked. */
const withoutIGraph = (view: ViewName): Option[] =>
  VIEW_OPTIONS.filter(({ value }) => value !== 'igraph').map((option) =>
    option.value === 'graph' && view !== 'graph' ? { ...option, value: 'igraph' } : option,
  );

const named = ({ name }: { readonly name: string }): Option => ({ value: name, label: formatName(name) });

export function pickersOf(analysis: Analysis, subject: Subject): Picker[] {
  const { model } = analysis;
  const { picks, graphs, family, fault } = subject;
  const picker = (id: PickerId, label: string, offered: readonly Option[]): Picker[] => {
    const value = picks[id] ?? '';
    const isOffered = offered.some((option) => option.value === value);
    const options = isOffered ? offered : [...offered, { value, label: value.replace(/^<>, /, '') }];
    return options.length > 1 ? [{ id, label, value, options }] : [];
  };
  const graph = graphs.find(({ name }) => name === picks.graph)!;
  const rivals = comparableWith(analysis, graph).filter(({ name }) => name !== graph.name);
  const hasTargets = fault
    ? picks.setting !== '<>' && model.experiments.length > 0
    : family.experiments.length > 0;
  return [
    ...picker('graph', 'Graph', model.graphs.map(named)),
    ...picker('against', 'Compare with', [{ value: '', label: 'none' }, ...rivals.map(named)]),
    ...picker('setting', 'Setting', settingOptions(model, subject)),
    ...(hasTargets || picks.mode ? picker('mode', 'Mode', MODE_OPTIONS) : []),
    ...picker('view', 'View', hasTargets ? VIEW_OPTIONS : withoutIGraph(subject.view)),
  ];
}

function settingOptions(model: Model, { graphs, family, view }: Subject): Option[] {
  const defaults = defaultsOf(model, graphs);
  const observational = 'no experiments';
  const cuts = graphs.length === 1 && isAsWritten(view) ? perfectTargets(family) : [];
  return [
    ...(defaults.experiments.length > 0
      ? [
          { value: '', label: 'default targets', tooltip: describeFamily(defaults) },
          { value: '<>', label: observational },
        ]
      : [{ value: '', label: observational }]),
    ...model.settings
      .filter(({ broken, experiments }) => !broken && experiments.length > 0 && fitsAll(graphs, experiments))
      .map((setting) => {
        const value = formatName(setting.name);
        return { value, label: value, tooltip: describeFamily(settingFamily(setting)) };
      }),
    ...cuts.map(cutSetting).map((value) => ({
      value,
      label: value,
      tooltip: 'The graph without the arrowheads into this target',
    })),
  ];
}

const TOGGLES: Record<ToggleId, Pick<Toggle, 'label' | 'tooltip'>> = {
  ask: { label: 'Ask', tooltip: 'Click two nodes to see whether they are separated' },
  districts: { label: 'Districts', tooltip: 'Shade the nodes that are joined by <-> or by latent causes' },
  paths: { label: 'Paths', tooltip: 'Colour the causal and the biasing paths' },
  data: { label: 'Data', tooltip: 'Show what the data refute, and plot the tests' },
  whole: { label: 'Whole graph', tooltip: 'Draw all nodes, which may take a while' },
};

/** With a `refusal`, it is off and disabled. */
export const toggle = (id: ToggleId, on: boolean, refusal?: string): Toggle =>
  refusal === undefined
    ? { id, ...TOGGLES[id], on }
    : { id, ...TOGGLES[id], on: false, disabled: true, tooltip: refusal };

export function whyNoDistricts({ graph, view, cut }: Sheet): string | undefined {
  if (isClass(graph)) return `A ${graph.kind} is a class of graphs, whose districts may differ.`;
  if (cut.length === 0 && (isAsWritten(view) || view === 'projection' || view === 'canonical'))
    return undefined;
  return "The graph's districts need not be those of this picture.";
}
