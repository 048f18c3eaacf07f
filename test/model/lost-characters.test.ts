import { expect, test } from 'vitest';
import { buildModel } from '../../server/src/model/build';

test('a name that a decoder has damaged gets one warning, which names the cause', () => {
  const bytes = Buffer.from('graph G { "Müll" -> y; x -> "Möll" }\ngraph H extends G {}', 'latin1');
  const text = bytes.toString('utf8');
  const { diagnostics } = buildModel(text);
  expect(diagnostics).toMatchObject([{ code: 'lost-character', severity: 'warning' }]);
  const [{ span, message }] = diagnostics;
  expect(text.slice(span.start, span.end)).toBe('"M\uFFFDll"');
  expect(message).toContain('UTF-8');
});

test('a comment or a label merges no nodes', () => {
  expect(buildModel('// M\uFFFDll\na [label = "M\uFFFDll"]; a -> b').diagnostics).toEqual([]);
});
