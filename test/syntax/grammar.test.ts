import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CLAIM_FORMS } from '../../server/src/ide/completion/offers';
import { Grammar } from '../../server/src/syntax/grammar';
import { parse } from '../../server/src/syntax/parse';
import { CLAIM_SIGNS } from '../../server/src/syntax/tokens';

it("passes Chevrotain's validation", () => {
  expect(() => new Grammar(true)).not.toThrow();
});

const textMate = readFileSync('syntaxes/cgraph.tmLanguage.json', 'utf8');
// The TextMate tests check the scopes in these files.
const samples = readdirSync('test/syntaxes').map((name) => readFileSync(`test/syntaxes/${name}`, 'utf8'));
const kindsIn = (text) => parse(text).items.flatMap((item) => (item.kind === 'claim' ? item.body.kind : []));

describe.each(Object.entries(CLAIM_SIGNS))('the claim %s', (kind, { text, joiners = {} }) => {
  it('has its keywords in the TextMate grammar, and a line in its samples', () => {
    const patterns = [...textMate.matchAll(/"(?:match|begin)": (".*")/g)].map(([, each]) => JSON.parse(each));
    const words = patterns.flatMap((each) => each.replace(/\\[a-z]/g, ' ').match(/[a-z]+/g) ?? []);
    for (const word of [text, ...Object.keys(joiners)].filter((each) => /^[a-z]/.test(each)))
      expect(words).toContain(word);
    expect(samples.flatMap(kindsIn)).toContain(kind);
  });

  it('has snippets that parse as it', () => {
    const forms = Object.values<string>(CLAIM_FORMS[kind].snippets);
    expect(forms).not.toEqual([]);
    for (const form of forms) expect(kindsIn(`check ${form.replace(/[[\]…]/g, '')}`)).toEqual([kind]);
  });
});
