import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Analysis } from '../../server/src/analysis/analysis';
import { finish } from '../../server/src/base/search';
import { quickFixes } from '../../server/src/ide/quick-fixes';
import { buildModel } from '../../server/src/model/build';
import { applyEdits } from '../../server/src/model/edits/apply';
import { parse } from '../../server/src/syntax/parse';
import { forAll } from '../support/property';
import type { Random } from '../support/random';
import { SAMPLES } from '../support/sample-files';
import { COMMON_SLIPS, OTHER_SLIPS } from '../support/slips';

/** The fixes under the light bulb at the first diagnostic that `pick` takes. */
function fixesIn(text: string, pick = ({ severity }) => severity !== 'information') {
  const analysis = new Analysis(text);
  const diagnostic = analysis.diagnostics().find(pick);
  const found = diagnostic ? finish(quickFixes(analysis, diagnostic.span)) : [];
  return found
    .filter((each) => each.diagnostic === diagnostic)
    .map(({ fix }) => ({ ...fix, result: applyEdits(text, fix.edits) }));
}

test.each([...COMMON_SLIPS, ...OTHER_SLIPS])('the first fix of %j is what was meant', (typed, meant) => {
  const [first, ...others] = fixesIn(typed);
  expect(first).toMatchObject({ result: meant, preferred: true });
  expect(others.filter(({ preferred }) => preferred)).toEqual([]);
  expect(buildModel(meant).diagnostics).toEqual([]);
});

test.each([
  ['latnet u', /not a role; did you mean latent/],
  ['IL-6" -> CRP', /quote is never opened/],
  ["'IL-6' -> CRP", /straight double quotes/],
  ['Chain { a }', /keyword graph is missing/],
  ['a\ndo(a)', /perfect experiment/],
  ['a\nintervene a', /angle brackets/],
  ['graph G { a; c }\ncheck G a _||_ c', /colon is missing/],
  ['graph G\n  a\n}', /‘\{’ is missing/],
  ['a ~> b', /‘~>’ is not an edge/],
  ['graph G { smoking }\ngraph H { smokng }\ncheck G ~ H', /are smokng and smoking one name/],
])('the message for %j names the cause', (text, cause) => {
  expect(buildModel(text).diagnostics[0].message).toMatch(cause);
});

test('names of a series are not taken for misspellings', () => {
  const fixes = fixesIn('graph G { gene1 -> y }\ngraph H { gene2 -> y }\ncheck G ~ H');
  expect(fixes.map(({ title }) => title.split(' ')[0])).toEqual(['Add', 'Declare']);
});

const CASES = new URL('../cases/', import.meta.url);
const QUOTED = `graph G {
  "socio-economic status" -> {"IL-6", "body mass index"} -> "C-reactive protein"
  "body mass index" -> "IL-6" <- age
  latent "socio-economic status"
  exposure "body mass index"
  outcome "C-reactive protein"
  adjusted age
}
intervene perfect <"IL-6">
check G: age _||_ "C-reactive protein" | "IL-6", "body mass index"`;
const FILES = [
  ...SAMPLES.map(([, text]) => text),
  ...readdirSync(CASES)
    .filter((name) => name.endsWith('.cgraph'))
    .map((name) => readFileSync(new URL(name, CASES), 'utf8')),
  QUOTED,
].filter((text) => parse(text).diagnostics.length === 0);

const SYNONYMS = {
  latent: ['unobserved', 'Unmeasured', 'HIDDEN'],
  exposure: ['treatment', 'Treatment'],
  outcome: ['response'],
  adjusted: ['adjust', 'controlled', 'adjust for'],
};

function misspell(word: string, random: Random): string {
  const at = random.between(1, word.length - 2);
  const middle = random.pick([word[at + 1], word[at + 1] + word[at], word[at] + word[at] + word[at + 1]]);
  return word.slice(0, at) + middle + word.slice(at + 2);
}

/** For each kind of slip, where it can be made and what it turns that text into. */
const SLIPS: Record<string, [RegExp, (match: string[], random: Random) => string]> = {
  keyword: [
    /(?<=^ *|[;{] )(?:latent|selection|exposure|outcome|adjusted|intervene|assert|check|graph)(?= [\w"<{])/gm,
    ([word], random) => misspell(word, random),
  ],
  synonym: [
    /(?<=^ *|[;{] )(?:latent|exposure|outcome|adjusted)(?= [\w"])/gm,
    ([word], random) => random.pick(SYNONYMS[word]),
  ],
  quote: [
    /"([^"\n]*)"/g,
    ([, name], random) =>
      random.pick([`"${name}`, `${name}"`, `'${name}'`, `“${name}”`, `\`${name}\``, name]),
  ],
  block: [/^graph (?=\w+ )/gm, () => ''],
  brace: [/(?<=^graph \w+(?: extends \w+)?) \{/gm, () => ''],
  target: [
    /(?<=intervene )<([^<>]+)>(?!,)/g,
    ([, names], random) => random.pick([names, `(${names})`, `[${names}]`]),
  ],
  do: [
    /intervene perfect <([^<>]+)>(?!,)/g,
    ([, names], random) => random.pick([`do(${names})`, `do(${names} = 1)`]),
  ],
  colon: [/(?<=^(?:assert|check) (?:not )?\w+):/gm, () => ''],
  arrow: [/(?<= )->(?= )/g, (_, random) => random.pick(['~>', '=>', '->>', '==>', '⟶', '- >', '--->'])],
};

function slipped(random: Random) {
  const kind = random.pick(Object.keys(SLIPS));
  const [pattern, change] = SLIPS[kind];
  for (;;) {
    // A few paragraphs of a long file, which keep the test quick.
    const paragraphs = random.pick(FILES).split('\n\n');
    const from = random.between(0, Math.max(0, paragraphs.length - 4));
    const original = paragraphs.slice(from, from + 4).join('\n\n');
    const { comments, diagnostics } = parse(original);
    const places = [...original.matchAll(pattern)].filter(
      ({ index }) => !comments.some(({ start, end }) => start <= index && index < end),
    );
    if (places.length === 0 || diagnostics.length > 0) continue;
    if (buildModel(original).diagnostics.some(({ severity }) => severity === 'error')) continue;
    const match = random.pick(places);
    const typed =
      original.slice(0, match.index) + change(match, random) + original.slice(match.index + match[0].length);
    return { kind, original, typed, at: match.index };
  }
}

/** The tree without its positions. */
const meaningOf = (text: string): string =>
  JSON.stringify(parse(text).items, (key, value) => {
    if (key === 'start' || key === 'end') return undefined;
    if (value?.kind !== 'declaration') return value;
    const { remove, role, first, links, attributes } = value;
    return { remove, role, first, links, attributes };
  });

function contentsOf(text: string) {
  const { graphs } = buildModel(text);
  return {
    graphs: graphs.length,
    edges: graphs.reduce((sum, { edges }) => sum + edges.length, 0),
    words: new Set(graphs.flatMap(({ structure }) => structure.names.flatMap((name) => name.split(/[ -]/)))),
  };
}

test('after one slip in a valid file, the first fix restores it, and no fix loses a name, an edge or a graph', () => {
  const shares = forAll(300, slipped, ({ kind, original, typed, at }) => {
    if (parse(typed).diagnostics.length === 0) return 'still valid';
    const line = typed.lastIndexOf('\n', at - 1);
    const fixes = fixesIn(typed, ({ code, span }) => code === 'syntax' && span.end > line);
    const shown = `${typed.slice(line + 1).split('\n')[0]} gave ${fixes.map(({ title }) => title).join('; ')}`;
    expect(fixes.length > 0 && meaningOf(fixes[0].result) === meaningOf(original), shown).toBe(true);
    const before = contentsOf(original);
    for (const { result } of fixes) {
      const after = contentsOf(result);
      expect(after.graphs, shown).toBeGreaterThanOrEqual(before.graphs);
      expect(after.edges, shown).toBeGreaterThanOrEqual(before.edges);
      expect(
        [...before.words].filter((word) => !after.words.has(word)),
        shown,
      ).toEqual([]);
    }
    return kind;
  });
  for (const kind of Object.keys(SLIPS)) expect(shares[kind], kind).toBeGreaterThan(0);
});
