// Resolves `assert` and `check`: the graphs and experiments here, and each kind's own parts in `questions`.
import { graphWords } from '../../syntax/claim-parts';
import type { Span } from '../../syntax/diagnostic';
import { insert } from '../../syntax/fixes';
import { formatName } from '../../syntax/text/names';
import { type ClaimStatement, type InvalidStatement, spanOf } from '../../syntax/tree';
import { asksData, dataQuestion, withoutData } from '../data/claims';
import { familyOf, OBSERVATIONAL } from '../experiments/default-targets';
import type { Claim, DeclaredGraph, Model, Question, UnderList } from '../model';
import { checkClauses, checkPair, CLAIM_RULES, questionOf, usesDefaultTargets } from './questions';
import { type Report, show } from '../report';
import { byName } from '../graphs/sources';
import { blocked, BROKEN, type Declared, experimentCalled, resolveUnder } from '../experiments/under';

const MOST_FIXES = 5;

/** Where `assert`, `check` and any `not` end, and the name of a graph can follow. */
export function subjectOffset(
  text: string,
  {
    keyword,
    negated,
    end,
  }: Pick<ClaimStatement, 'negated' | 'end'> & { readonly keyword: Pick<Span, 'end'> },
): number {
  const not = negated ? /^(?:\s|\/\*.*?\*\/)*not/is.exec(text.slice(keyword.end, end)) : undefined;
  return keyword.end + (not?.[0].length ?? 0);
}

/** Turns claims into questions about the graphs of a file. */
export class ClaimResolver {
  readonly underLists: UnderList[] = [];
  private readonly named: ReadonlyMap<string, DeclaredGraph>;

  constructor(
    private readonly model: Declared & Pick<Model, 'graphs' | 'text' | 'tree' | 'data'>,
    private readonly report: Report,
  ) {
    this.named = byName(model.graphs);
  }

  resolve(statement: ClaimStatement | InvalidStatement): Claim {
    const span = spanOf(statement);
    if (statement.kind === 'invalid') {
      const keyword = statement.subject === 'assert' ? 'assert' : 'check';
      const named = statement.names.slice(0, 2).flatMap(({ text }) => this.named.get(text) ?? []);
      const graphs = this.model.graphs.length === 1 ? this.model.graphs : named;
      return { keyword, negated: false, span, graphs, question: blocked('the claim has a syntax error') };
    }
    const { report } = this;
    const [errors, reported] = [report.errors, report.diagnostics.length];
    const ofData = asksData(statement, this.model.graphs);
    const graphs = ofData ? [] : this.graphsOf(statement);
    const asked = ofData ? dataQuestion(statement, this.model, report) : this.ask(statement, graphs, errors);
    const question =
      asked && report.errors === errors
        ? asked
        : blocked(report.diagnostics.at(reported)?.message ?? 'the claim has an error');
    return { keyword: statement.keyword.text, negated: statement.negated, span, graphs, question };
  }

  private ask(
    statement: ClaimStatement,
    graphs: readonly DeclaredGraph[],
    errors: number,
  ): Question | undefined {
    const { report } = this;
    const { data } = this.model;
    const { body, under, cut } = statement;
    checkClauses(statement, report);
    if (report.errors > errors) return undefined;
    const lacking = body.kind === 'fits' && withoutData(this.model, body.data, report);
    if (lacking) return lacking;
    const broken = graphs.find((graph) => graph.broken);
    if (broken) return blocked(`${show(broken.name)} has an error`);
    checkPair(statement, graphs, report);
    if (report.errors > errors) return undefined;
    const needsFamily = under !== undefined || usesDefaultTargets(statement, graphs[0]);
    const family = needsFamily ? resolveUnder(under, graphs, this.model, report) : OBSERVATIONAL;
    if (report.errors > errors) return undefined;
    if ('reason' in family) return family;
    if (under?.experiments) this.underLists.push({ experiments: family.experiments, graphs });
    if (!cut || 'names' in cut) return questionOf(body, { graphs, family, cut, data, report });
    if (this.model.brokenExperiments) return BROKEN;
    const named = experimentCalled(cut, graphs, this.model, report);
    return named && questionOf(body, { graphs, family: familyOf([named]), cut, data, report });
  }

  private graphsOf(statement: ClaimStatement): readonly DeclaredGraph[] {
    if (!statement.graph) return CLAIM_RULES[statement.body.kind].needsGraph ? this.onlyGraph(statement) : [];
    return graphWords(statement).flatMap((word) => {
      const found = this.named.get(word.text);
      if (!found)
        this.report.unknown(
          'unknown-graph',
          word,
          `there is no graph called ${show(word.text)}`,
          this.named.keys(),
        );
      return found ?? [];
    });
  }

  private onlyGraph(statement: ClaimStatement): readonly DeclaredGraph[] {
    const { keyword } = statement;
    const { graphs, text } = this.model;
    if (graphs.length === 1) return graphs;
    if (graphs.length === 0) {
      this.report.error('unknown-graph', keyword, 'there is no graph for this claim to be about');
      return [];
    }
    const rest = statement.body.kind === 'fits' ? ' fits data' : ': …';
    const message = `this file has several graphs, so the claim must name one, as in ${keyword.text} ${show(graphs[0].name)}${rest}`;
    this.report.error('unknown-graph', keyword, message, {
      fixes: () => {
        const offset = subjectOffset(text, statement);
        const colon = statement.body.kind === 'fits' ? '' : ':';
        return graphs
          .slice(0, MOST_FIXES)
          .map(({ name }) => insert(`Ask it of ${show(name)}`, offset, ` ${formatName(name)}${colon}`));
      },
    });
    return [];
  }
}
