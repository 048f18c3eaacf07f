// A missing sign or a misspelt word in a claim.
import type { Diagnostic, Fix } from '../diagnostic';
import { insert, insertion, replace } from '../fixes';
import { MODE_WORDS, wordOf } from '../keywords';
import { SKIPPED, syntaxError } from '../syntax-error';
import { Speller } from '../text/suggest';
import { is, Type } from '../tokens';
import { spanOf } from '../tree';
import { edit, type Failure, has, isSign, matchAt, reads, shown, source } from './failure';
import { graphInOtherCase, namesGraph, standsAlone } from './nearby';

const KEYWORDS = [
  ...['under', 'between', 'imap', 'minimal', 'invariant', 'identifiable', 'adjust', 'for', 'direct', 'not'],
  ...MODE_WORDS,
];
const IN_WORDS = [
  ['_||_', /^(?:is )?(?:indep(?:endent)?|d[- ]?sep(?:arated)?|separated)(?: of| from)?$/],
  ['~', /^(?:is )?(?:markov )?(?:equiv(?:alent)?|equals)(?: to)?$/],
  ['|', /^(?:\/|conditional on|conditioned on)$/],
  ['under', /^(?:with|given|after)$/],
  ['is', /^is an?$/],
] as const;

export function claimSlip(failure: Failure): Diagnostic | undefined {
  if (!is(failure.tokens[0], Type.Claim)) return undefined;
  return (
    misplacedNot(failure) ??
    signInWords(failure) ??
    misspeltWord(failure) ??
    missingColon(failure) ??
    adjustmentSet(failure) ??
    emptyCondition(failure)
  );
}

function missingColon(failure: Failure): Diagnostic | undefined {
  const { tokens } = failure;
  const at = is(tokens[1], Type.Not) ? 2 : 1;
  const [graph, next] = [tokens[at], tokens[at + 1]];
  const hint = 'Write it as in: check G: a _||_ b | c.';
  const semicolon = graph && !next && namesGraph(failure, graph) && matchAt(failure.text, graph.end, / *;/y);
  if (semicolon)
    return syntaxError(
      graph,
      'a colon follows the graph’s name, not a semicolon',
      hint,
      replace('Write :', semicolon, ':'),
    );
  if (!is(graph, Type.Name) || !next || has(failure, Type.Colon)) return undefined;
  const meant = graphInOtherCase(failure, graph);
  const named = meant && replace(`Write ${meant}:`, graph, `${meant}:`);
  if (named && reads(failure, named))
    return syntaxError(graph, `a colon is missing after the graph’s name, which is ${meant}`, hint, named);
  const opensClaim = /^(?:adjust|invariant|identifiable)$/.test(wordOf(next));
  if (!opensClaim && !namesGraph(failure, graph) && wordOf(graph) !== 'data') return undefined;
  if (is(next, Type.Name) && namesGraph(failure, next) && !has(failure, Type.Independent))
    return syntaxError(
      spanOf(graph, next),
      '‘~’ is missing between the graphs',
      SKIPPED,
      insert('Add ~', graph.end, ' ~'),
    );
  if (!is(next, Type.Name) && !isSign(next, '{<')) return undefined;
  return syntaxError(
    graph,
    'a colon is missing after the graph’s name',
    hint,
    insert('Add :', graph.end, ':'),
  );
}

/** `G is not dag` and `G: not a _||_ b`. */
function misplacedNot(failure: Failure): Diagnostic | undefined {
  const { tokens, index } = failure;
  const at = [index, index - 1].find((i) => i > 1 && wordOf(tokens[i]) === 'not');
  if (at === undefined) return undefined;
  const edits = [
    insertion(tokens[0].end, ' not'),
    edit({ start: tokens[at - 1].end, end: tokens[at].end }, ''),
  ];
  const fix = { title: `Move not after ${tokens[0].text}`, edits };
  return reads(failure, fix)
    ? syntaxError(tokens[at], `not stands right after ${tokens[0].text}`, SKIPPED, fix)
    : undefined;
}

function signInWords(failure: Failure): Diagnostic | undefined {
  const { text, tokens, index } = failure;
  for (let first = Math.max(2, index - 2); first <= index; first++) {
    for (let last = Math.min(first + 4, tokens.length - 2); last >= first; last--) {
      const span = spanOf(tokens[first], tokens[last]);
      const sign = IN_WORDS.find(([, pattern]) => pattern.test(source(text, span).toLowerCase()))?.[0];
      // A slash within a word is part of a name.
      if (!sign || text[span.start - 1] !== ' ') continue;
      const fix = replace(`Write ${sign}`, span, sign);
      if (reads(failure, fix))
        return syntaxError(span, `${shown(text, span)} is written ${sign}`, SKIPPED, fix);
    }
  }
  return undefined;
}

function misspeltWord(failure: Failure): Diagnostic | undefined {
  const { text, tokens, index } = failure;
  for (const token of [tokens[index], tokens[index - 1]]) {
    const meant = new Speller().nearest(wordOf(token), KEYWORDS);
    if (!meant || standsAlone(failure, token)) continue;
    const fix = replace(`Write ${meant}`, token, meant);
    if (reads(failure, fix))
      return syntaxError(
        token,
        `${shown(text, token)} is not a keyword; did you mean ${meant}?`,
        SKIPPED,
        fix,
      );
  }
  return undefined;
}

function adjustmentSet(failure: Failure): Diagnostic | undefined {
  const { text, tokens, index, expected } = failure;
  const hint = 'Write it as in: check adjust {a, b} for x -> y.';
  if (expected === 'for' && tokens[index]) {
    const fix = insert('Add for', tokens[index].start, 'for ');
    return reads(failure, fix)
      ? syntaxError(tokens[index], 'for is missing before the effect', hint, fix)
      : undefined;
  }
  if (tokens[index - 1].text !== 'adjust') return undefined;
  const end = tokens.findIndex((token, i) => i >= index && token.text === 'for');
  if (end < 0) return undefined;
  const gap = { start: tokens[index - 1].end, end: tokens[end].start };
  const names = source(text, gap)
    .trim()
    .replace(/^[([<](.*)[)\]>]$/, '$1');
  const fix: Fix = replace('Add braces', gap, ` {${names}} `);
  return syntaxError(
    spanOf(tokens[index - 1], tokens[end - 1]),
    'an adjustment set stands in braces',
    hint,
    fix,
  );
}

function emptyCondition({ tokens, index }: Failure): Diagnostic | undefined {
  const bar = tokens[index - 1];
  if (index < tokens.length || !is(bar, Type.Bar)) return undefined;
  const fix = replace('Delete it', { start: tokens[index - 2].end, end: bar.end }, '');
  return syntaxError(bar, 'expected the name of a node after ‘|’', 'With no conditions, leave it out.', fix);
}
