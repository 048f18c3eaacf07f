// `data: A _||_ B | C`, which is asked of the data alone, and what every claim about data needs.
import { termsOf } from '../../syntax/claim-parts';
import type { Span } from '../../syntax/diagnostic';
import { insert } from '../../syntax/fixes';
import { lineEndOf } from '../../syntax/text/lines';
import { type ClaimStatement, type Group, spanOf, type TermSyntax, type Word } from '../../syntax/tree';
import { labelOf } from '../experiments/experiments';
import { type Blocked, blocked, type Declared } from '../experiments/under';
import { familyOf } from '../experiments/default-targets';
import type { ColumnChoice, DataTerm, DeclaredGraph, Experiment, Model, Question } from '../model';
import { type Report, show } from '../report';
import { columnOf } from './data';
import { Regimes } from './regimes';

type WithData = Declared & Pick<Model, 'text' | 'tree' | 'data'>;

/** A graph that is called `data` keeps its name, and a name in quotes is never a keyword. */
export function asksData({ graph, body }: ClaimStatement, graphs: readonly DeclaredGraph[]): boolean {
  if (graph?.text.toLowerCase() !== 'data' || graph.end - graph.start !== graph.text.length) return false;
  return termsOf(body).length > 0 && !graphs.some(({ name }) => name === graph.text);
}

/** Why the data cannot be asked, if they cannot. */
export function withoutData(model: WithData, span: Span, report: Report): Blocked | undefined {
  const { data, text, tree } = model;
  if (data.broken) return blocked('the data have an error');
  if (data.sources.length > 0) return undefined;
  const message = 'this file names no data';
  const line = `data "data.csv"${lineEndOf(text)}`;
  report.error('bad-data', span, message, {
    hint: 'Name a table on a line of its own, as in: data "cells.csv".',
    fixes: () => [
      insert('Add a data statement', tree.items.findLast(({ start }) => start <= span.start)!.start, line),
    ],
  });
  return blocked(message);
}

export function dataQuestion(
  statement: ClaimStatement,
  model: WithData,
  report: Report,
): Question | undefined {
  const { body, graph } = statement;
  if (body.kind !== 'separated') {
    const hint = 'For an invariance, put the experiment on one side, as in data: a _||_ drug | b.';
    return void report.error('syntax', graph!, 'after ‘data:’ comes a separation, such as a _||_ b | c', {
      hint,
    });
  }
  const lacking = withoutData(model, graph!, report);
  if (lacking) return lacking;
  const regimes = new Regimes(model, true, report, model.data.experiments);
  const under = regimeOf(statement, regimes, report);
  const seen = new Map<unknown, { term: DataTerm; group: Group<TermSyntax> }>();
  const list = (group: Group<TermSyntax> | undefined): DataTerm[] => {
    if (group?.items.length === 0 && group !== body.given)
      report.error('syntax', group, 'this set needs at least one column');
    return (group?.items ?? []).flatMap((item) => {
      const term = termOf(item, model.graphs, regimes, report);
      if (!term) return [];
      const id = term.kind === 'column' ? (term.column ?? term.name) : term.experiment;
      const first = seen.get(id);
      if (!first) return (seen.set(id, { term, group: group! }), term);
      if (first.group !== group)
        report.error('overlapping-sets', term.span, `${show(term.name)} is in two of this claim's sets`, {
          hint: 'The sets of a claim must have no column in common.',
          related: [{ span: first.term.span, message: 'it is also here' }],
        });
      return [];
    });
  };
  const [a, b, given] = [body.a, body.b, body.given].map(list);
  const cited = [...a, ...b, ...given].flatMap((term) => (term.kind === 'experiment' ? term.experiment : []));
  const family = familyOf([...new Set(cited.concat(under ?? []))]);
  return { kind: 'data-separated', a, b, given, under, family, data: model.data };
}

/** `do` picks the same rows as `under`, so that a claim about a perfect experiment can be pasted. */
function regimeOf(
  { under, cut, body }: ClaimStatement,
  regimes: Regimes,
  report: Report,
): Experiment | undefined {
  if (!under) return cut && regimes.ofRows(cut);
  const listed = [
    ...(under.setting ? [under.setting] : under.named.map(({ name }) => name)),
    ...(under.experiments ?? []).map(({ target }) => target),
  ];
  const proper = listed.filter((each) => 'text' in each || each.names.length > 0);
  if (listed.length > 0 && proper.length <= 1 && !cut) return proper[0] && regimes.ofRows(proper[0]);
  // A witness of an invariance lists all the experiments of its comparison, and is tested against the control rows.
  const sides = body.kind === 'separated' ? [...body.a.items, ...body.b.items] : [];
  const isInvariance = sides.some((term) => !('text' in term) || regimes.named(term.text));
  if (isInvariance && listed.length > 0 && !cut) {
    for (const each of proper) regimes.ofRows(each);
    return undefined;
  }
  const hint = 'The rows of two experiments are never pooled.';
  return void report.error('syntax', under, 'a test on data takes one experiment after ‘under’', { hint });
}

function termOf(
  syntax: TermSyntax,
  graphs: readonly DeclaredGraph[],
  regimes: Regimes,
  report: Report,
): DataTerm | undefined {
  const span = spanOf(syntax);
  if ('target' in syntax && syntax.target.names.length === 0)
    return void report.error('unknown-node', span, '<> is the observational regime, which is not a variable');
  const experiment = 'text' in syntax ? regimes.named(syntax.text) : regimes.ofRows(syntax);
  if (experiment)
    return { kind: 'experiment', name: experiment.alias?.name ?? labelOf(experiment), experiment, span };
  return 'text' in syntax
    ? { kind: 'column', name: syntax.text, span, ...agreedColumn(syntax, graphs, report) }
    : undefined;
}

/** What the graphs with a node of this name say of its column. */
function agreedColumn(word: Word, graphs: readonly DeclaredGraph[], report: Report): ColumnChoice {
  const choices = graphs.flatMap((graph) => {
    const node = graph.structure.indexOf(word.text);
    return node < 0 ? [] : columnOf(graph, node);
  });
  const agreed = <Key extends keyof ColumnChoice>(key: Key): ColumnChoice[Key] => {
    const values = [...new Set(choices.map((choice) => choice[key]))].filter((value) => value !== undefined);
    if (values.length > 1)
      report.error('bad-data', word, `the graphs give ${show(word.text)} different values of ${key}`, {
        hint: 'A test on data alone needs them to agree.',
      });
    return values[0];
  };
  return { column: agreed('column'), type: agreed('type') };
}
