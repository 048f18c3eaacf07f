import { expect, test } from 'vitest';
import { readBif } from '../../../server/src/formats/bif/read';
import { edgesOf, refusal, warningsOf } from '../../support/drawn-graphs';

const declare = (...names) =>
  names.map((name) => `variable ${name} { type discrete [2] { <5, a/b }; }\n`).join('');

test.each([
  [`${declare('a', 'b', 'c-1')} probability ( a | b, c-1 ) { (x, y) 0.1, 0.9; }`, ['b -> a', 'c-1 -> a']],
  [`${declare('"a"', '"b c"')} probability ( "a" "b c" ) { // }\n table 1 /* } */ 0 ; }`, ['b c -> a']],
  [`${declare('a', 'b', 'c')} probability(a b c){}`, ['b -> a', 'c -> a']],
  [`${declare('a b', 'c d')} probability ( a b | c d ) {}`, ['c d -> a b']],
  [`network n { property see //x "}" it's; }\n${declare('a', 'b')} probability (a|b) {}`, ['b -> a']],
  [`By Ann\nvariable names follow\n${declare('a', 'b')}view { x { y } } probability (a|b) {}`, ['b -> a']],
])('reads %s', (text, edges) => expect(edgesOf(readBif(text))).toEqual(edges));

test('keeps a position, and says that a table is missing', () => {
  const reading = readBif('variable a { type discrete[1] { x }; property "position = (3, 4)" ; }');
  expect(reading.graphs[0].nodes).toEqual([{ name: 'a', roles: [], attributes: { pos: '3,4' } }]);
  expect(warningsOf(reading)).toContain('no parents, for `a`');
});

test.each([
  [`${declare('a')}probability ( a | b ) {}`, /^2: `b` has no `variable` block/],
  [`${declare('a')}probability (a) {} probability (a) {}`, /two `probability` blocks/],
  [`${declare('a')}probability (a) { table 0.5,`, /^2: .*never closed/],
  [`${declare('a', 'b')}probabilty (a | b) {}`, /^3: expected `probability`/],
  ['some words', /not BIF/],
  [declare('a', 'a'), /declared twice/],
])('refuses bad input %#', (text, message) => expect(refusal(readBif, text)).toMatch(message));
