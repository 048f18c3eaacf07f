// Slips in the word that starts a statement.
import type { Diagnostic, Fix } from '../diagnostic';
import { insert, insertion, replace } from '../fixes';
import { OPENERS, ROLE_WORDS, wordOf } from '../keywords';
import { SKIPPED, syntaxError } from '../syntax-error';
import { is, Type } from '../tokens';
import { spanOf } from '../tree';
import { quoteFix, QUOTES, unquotedName } from './ambiguity';
import { edit, type Failure, has, isBare, isSign, matchAt, reads, shown, source, touching } from './failure';
import { isQuotedNearby, namesGraph, standsAlone } from './nearby';
import { meantOpener } from './vocabulary';

const ROLES = `The roles are ${ROLE_WORDS.join(', ')}.`;
const isRole = (keyword: string | undefined): boolean => OPENERS.get(keyword ?? '') === Type.Role;

export const openerSlip = (failure: Failure): Diagnostic | undefined =>
  listMarker(failure) ??
  keywordInName(failure) ??
  wrongOpener(failure) ??
  roleAfterNode(failure) ??
  nodeKeyword(failure) ??
  claimWithoutKeyword(failure);

/** `- a -> b` and `1. a -> b`, as pasted from notes. */
function listMarker({ text, tokens }: Failure): Diagnostic | undefined {
  const marker = matchAt(text, tokens[0].start, /(?:[-*•]|\d+[.)])[ \t]+(?=[\p{L}"{])/uy);
  if (!marker) return undefined;
  return syntaxError(
    marker,
    'a statement takes no bullet or number',
    SKIPPED,
    replace('Delete it', marker, ''),
  );
}

/** `data quality -> y` and `check up -> y`. */
function keywordInName(failure: Failure): Diagnostic | undefined {
  const { text, tokens } = failure;
  const [first, second, third] = tokens;
  const startsOther = [Type.Block, Type.Claim, Type.Data].includes(first.tokenTypeIdx);
  if (!startsOther || !isBare(second) || !is(third, Type.Arrow)) return undefined;
  if (standsAlone(failure, second) || namesGraph(failure, second)) return undefined;
  const span = spanOf(first, second);
  return syntaxError(
    span,
    `${shown(text, span)} has a space, so it needs quotes`,
    QUOTES,
    quoteFix(text, span),
  );
}

function wrongOpener(failure: Failure): Diagnostic | undefined {
  const { text, tokens } = failure;
  const [first, second] = tokens;
  const meant = is(first, Type.Role) ? { keyword: first.text, sure: true } : meantOpener(first);
  if (!meant || !second || (OPENERS.get(meant.keyword) ?? Type.Block) === Type.Block) return undefined;
  const { keyword } = meant;
  const isClaim = OPENERS.get(keyword) === Type.Claim;
  // As in `adjust {z} for x -> y`, which is a claim.
  if (keyword === 'adjusted' && matchAt(text, first.end, /\s*\{[^{}]{0,500}\}\s*for\s/y))
    return startClaim(failure);

  // As in `adjust for z`, `exposure: x` and `latent(u)`.
  const wraps = isSign(second, '(') && isSign(tokens.at(-1), ')');
  const hasFiller =
    wraps ||
    isSign(second, ':=') ||
    (/^(?:for|on|by|edge|node)$/.test(wordOf(second)) && is(tokens[2], Type.Name));
  const operand = tokens[hasFiller ? 2 : 1];
  if (!is(operand, Type.Name) && !is(operand, Type.OpenBrace) && !is(operand, Type.OpenAngle))
    return undefined;
  const isRight = first.text.toLowerCase() === keyword;
  if (isRight && !hasFiller) return undefined;
  const edits = [
    hasFiller ? edit({ start: first.start, end: operand.start }, `${keyword} `) : edit(first, keyword),
  ];
  if (wraps) edits.push(edit(tokens.at(-1)!, ''));
  const fix: Fix = { title: `Write ${keyword}`, edits };
  const claims =
    has(failure, Type.Tilde, Type.Independent) || tokens.slice(2).some((each) => is(each, Type.Colon));
  if (isClaim ? !claims && !reads(failure, fix) : claims) return undefined;

  const asName = hasFiller && !isBare(second) ? undefined : unquotedName(failure);
  const isNode = !isBare(operand) || operand.text.length <= 2 || standsAlone(failure, operand);
  // Only what is there can be removed.
  const isLikely = isNode || (keyword !== 'remove' && (meant.sure || !has(failure, Type.Arrow)));
  const others = asName?.fixes?.() ?? [];
  if (asName && !isClaim && (!isLikely || isQuotedNearby(failure, asName.span))) {
    return syntaxError(
      asName.span,
      asName.message,
      asName.hint!,
      ...others,
      ...(keyword === 'remove' ? [] : [fix]),
    );
  }
  const message = isRight
    ? `${keyword} takes no ${shown(text, second)}`
    : `${shown(text, first)} ${isRole(keyword) ? 'is not a role' : 'does not start a statement'}; did you mean ${keyword}?`;
  const quoted = isClaim ? [] : others.filter(({ title }) => title.startsWith('Quote'));
  return syntaxError(
    isRight ? spanOf(first, second) : first,
    message,
    isRole(keyword) ? ROLES : SKIPPED,
    fix,
    ...quoted,
  );
}

/** `u latent`, `u is latent`, `u: latent` and `u (latent)`. */
function roleAfterNode(failure: Failure): Diagnostic | undefined {
  const { text, tokens } = failure;
  const [node, ...rest] = tokens;
  const words = rest.filter((token) => !isSign(token, ':=()') && !/^(?:is|an?|the)$/.test(wordOf(token)));
  const meant = words.length === 1 && is(node, Type.Name) ? meantOpener(words[0]) : undefined;
  if (!meant || !isRole(meant.keyword)) return undefined;
  // `sun exposure` is a name.
  if (rest.length === 1 && node.text.length > 2 && !standsAlone(failure, node)) return undefined;
  const written = `${meant.keyword} ${source(text, node)}`;
  const span = spanOf(node, tokens.at(-1));
  return syntaxError(
    span,
    'a role stands before its node',
    ROLES,
    replace(`Write ${written}`, span, written),
  );
}

/** `node a` and `edge a -> b`. */
function nodeKeyword(failure: Failure): Diagnostic | undefined {
  const [first, second, third] = failure.tokens;
  if (
    !/^(?:nodes?|edges?|vars?|variables?|observed|measured|mediator|collider|instrument|add)$/.test(
      wordOf(first),
    )
  )
    return undefined;
  const operand = isSign(second, ':=') ? third : second;
  if (!is(operand, Type.Name) || touching(first, operand)) return undefined;
  if (operand === second && has(failure, Type.Arrow) && !/^(?:edge|add)/.test(wordOf(first)))
    return undefined;
  const fix = replace(`Write it without ${first.text}`, { start: first.start, end: operand.start }, '');
  const hint = 'A node exists once it is named, and is observed unless it is latent.';
  const others = unquotedName(failure)?.fixes?.() ?? [];
  return syntaxError(
    first,
    `${shown(failure.text, first)} is not a keyword, and nodes and edges need none`,
    hint,
    fix,
    ...others,
  );
}

function claimWithoutKeyword(failure: Failure): Diagnostic | undefined {
  const { tokens } = failure;
  const [first] = tokens;
  if ([Type.Claim, Type.Under].includes(first.tokenTypeIdx)) return undefined;
  const isPlain = has(failure, Type.Independent) || is(tokens[1], Type.Tilde);
  const mayBe =
    isPlain || namesGraph(failure, first) || /^(?:not|invariant|identifiable)$/.test(wordOf(first));
  return mayBe && (isPlain || reads(failure, { title: '', edits: [insertion(first.start, 'check ')] }))
    ? startClaim(failure)
    : undefined;
}

function startClaim({ tokens: [first] }: Failure): Diagnostic {
  const fixes = ['check', 'assert'].map((word) => insert(`Start with ${word}`, first.start, `${word} `));
  const hint = 'An assert must hold, and a check only shows its answer.';
  return syntaxError(first, 'a claim starts with assert or check', hint, ...fixes);
}
