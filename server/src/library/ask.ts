import type { Analysis } from '../analysis/analysis';
import { ClaimResolver } from '../model/claims/claims';
import type { Claim, Model } from '../model/model';
import { Report } from '../model/report';
import { parse } from '../syntax/parse';
import type { ClaimStatement } from '../syntax/tree';
import { CgraphError } from './error';
import { documentError } from './locate';
import { evidenceOf } from './report';
import type { Answer } from './types';

/** Only the claim is parsed: the graphs, and all that is known about them, are those of the analysis. */
export function ask(analysis: Analysis, text: string): Answer {
  const finding = analysis.answer(resolveClaim(analysis.model, text)).finish();
  if (finding.verdict === 'error') throw new CgraphError('unavailable', `No answer: ${finding.explanation}.`);
  return { verdict: finding.verdict, ...evidenceOf(finding) };
}

export function resolveClaim(model: Model, text: string): Claim {
  const report = new Report();
  const claim = new ClaimResolver(model, report).resolve(parseClaim(text));
  const fault = report.diagnostics.find(({ severity }) => severity === 'error');
  if (fault) throw new CgraphError('argument', fault.message);
  if (claim.question.kind === 'error') throw documentError(model, claim.question.reason);
  return claim;
}

/** A claim may come with or without its `assert` or `check`. */
export const asStatement = (text: string): string =>
  parse(text).items[0]?.kind === 'claim' ? text : `check ${text.trim()}`;

function parseClaim(text: string): ClaimStatement {
  const { items, diagnostics } = parse(asStatement(text));
  if (diagnostics.length > 0) throw new CgraphError('argument', diagnostics[0].message);
  if (items.length === 1 && items[0].kind === 'claim') return items[0];
  throw new CgraphError('argument', 'Expected one claim, such as `G ~ H` or `G: a _||_ b | c`.');
}
