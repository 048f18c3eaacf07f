import { none } from '../../base/none';
import type { Formula, FormulaMethod } from '../../protocol/formula';
import { assumptionNotes } from '../assumptions';
import { answerIdentifiable } from '../claims/identifiable';
import { asWritten } from '../classes/member';
import { declaredQuestion, type Identified } from '../effect/identification';
import { describeMethod, equationLatex, equationText } from '../effect/identified-text';
import { ROLES } from '../queries/options';
import { defineList, type Entries, type FileContext } from './list';

export interface FormulaItem {
  readonly method: FormulaMethod;
  readonly formula: Formula;
  /** The whole equation, for math mode. */
  readonly latex: string;
  /** For the g-formula: what to adjust for at each exposure, in order. */
  readonly steps?: Identified['steps'];
}

const ABOUT = {
  saysWhyEmpty: true,
  summary: 'the formula that gives the effect from the data',
  standIn: asWritten,
  usesExperiments: true,
  options: ROLES,
  latex: {
    name: 'formula as LaTeX',
    summary: 'the formula for the effect, for a paper',
    usesExperiments: true,
  },
} as const;

export const formulaItem = (found: Identified): FormulaItem => ({
  method: found.method,
  formula: found.formula,
  latex: equationLatex(found),
  ...(found.steps && { steps: found.steps }),
});

export const formulasList = defineList(ABOUT, function* ({ graph, family }, file: FileContext) {
  const question = declaredQuestion(graph, family);
  if ('reason' in question) return question;
  const answer = yield* answerIdentifiable({ ...question, graph, family }, file);
  const { verdict, explanation, identified, notes = [], assumptions } = answer;
  if (verdict !== 'false' && !identified) return none(`the effect is ${explanation}`);
  const headline = `The effect is ${identified ? describeMethod(identified) : explanation}.`;
  return {
    kind: 'entries',
    entries: entries(identified),
    notes: [headline, ...notes, ...assumptionNotes(assumptions)],
    latex: () => (identified ? equationLatex(identified) : none(`the effect is ${explanation}`)),
  };
});

function* entries(found: Identified | undefined): Entries<FormulaItem> {
  if (found) yield { item: formulaItem(found), text: equationText(found) };
}
