import { describe, expect, it } from 'vitest';
import { declaredData } from '../../server/src/analysis/graph-data';
import { convert } from '../../server/src/formats/import/convert';
import { writeCgraph } from '../../server/src/formats/cgraph';
import { writeDot } from '../../server/src/formats/dot/write';
import { writeJson } from '../../server/src/formats/json/write';
import { complete } from '../../server/src/ide/completion/completion';
import { definitions } from '../../server/src/ide/navigation/navigation';
import { rename } from '../../server/src/ide/navigation/rename';
import { buildModel } from '../../server/src/model/build';
import { applyEdits } from '../../server/src/model/edits/apply';
import {
  clearPositions,
  forgetPosition,
  placeNodes,
  setDirection,
} from '../../server/src/model/edits/positions';
import { formatEdits } from '../../server/src/syntax/format/format';
import { Random } from '../support/random';

const dataOf = (text: string, name?: string) =>
  declaredData(buildModel(text).graphs.find((graph) => (name ?? graph.name) === graph.name)!);
const placed = (text: string, name?: string, key = 'pos') =>
  Object.fromEntries(dataOf(text, name).nodes.map((node) => [node.name, node.attributes?.[key]]));
const codes = (text: string) => buildModel(text).diagnostics.map(({ code }) => code);
const fixed = (text: string) => applyEdits(text, buildModel(text).diagnostics[0].fixes!()[0].edits);

function drag(text: string, graphs: string[], moved: string, at: Record<string, [number, number]>): string {
  const model = buildModel(text);
  const shown = graphs.map((name) => model.graphs.find((graph) => graph.name === name)!);
  const positions = Object.entries(at).map(([name, [x, y]]) => ({ name, x, y }));
  return applyEdits(text, placeNodes(model, shown, positions, moved))!;
}

const RIVALS = 'graph G { a -> b -> c }\ngraph H { a <- b -> c }\n';
const LINES = '{\n  a at 0, 0\n  b at 0, 90\n  c at 0, 180\n}\n';

describe('a layout block', () => {
  it('gives positions, tiers and a direction, and declares no node', () => {
    const text = 'a -> b\nlayout {\n  direction right\n  tier 1: a, b\n  a at -1.5, 2e-3\n  z at 1, 2\n}';
    expect(placed(text)).toEqual({ a: '-1.5,2e-3', b: undefined });
    expect(placed(text, 'main', 'tier')).toEqual({ a: '1', b: '1' });
    expect(dataOf(text).direction).toBe('right');
    expect(buildModel('layout { a at 1, 2 }').graphs).toEqual([]);
  });

  it.each([
    ['layout -> tier -> direction -> at', ['layout', 'tier', 'direction', 'at']],
    ['layout\n{a, b} -> c', ['layout', 'a', 'b', 'c']],
    ['layout\n{\n  a, b\n}', ['layout', 'a', 'b']],
    ['layout, tier\n{a}', ['layout', 'tier', 'a']],
    ['latent layout\nlayout -> {tier}', ['layout', 'tier']],
    [
      'graph layout { layout; tier [label = at] }\ngraph tier extends layout {}\ncheck layout ~ tier',
      ['layout', 'tier'],
    ],
  ])('leaves its words free as names: %j', (text, names) => {
    expect(codes(text)).toEqual([]);
    expect(buildModel(text).graphs[0].structure.names).toEqual(names);
  });

  it('places nodes that are named like keywords', () => {
    const names = ['tier', 'direction', 'at', 'layout', 'graph', 'check', 'data', '1'];
    const text = `${names.join(' -> ')}\nlayout\n{\n${names.map((name) => `${name} at 1, -2\n`).join('')}}`;
    expect(codes(text)).toEqual([]);
    expect(Object.values(placed(text))).toEqual(names.map(() => '1,-2'));
  });

  it('lets the more specific win', () => {
    const text = `${RIVALS}graph K extends G { c [pos = "5,5"] }
      layout G { a at 3, 3 }
      layout G, H { a at 2, 2; b at 2, 2; c at 2, 2 }
      layout { a at 1, 1 }`;
    expect(placed(text, 'H')).toEqual({ a: '2,2', b: '2,2', c: '2,2' });
    expect(placed(text, 'K')).toEqual({ a: '3,3', b: '2,2', c: '5,5' });
  });

  it('is shared by a rival that has none, and by no other graph', () => {
    const text = `${RIVALS}graph Other { a -> z }\nlayout G ${LINES}`;
    expect(placed(text, 'H')).toEqual(placed(text, 'G'));
    expect(placed(text, 'Other').a).toBeUndefined();
  });

  it('costs no verdict when it has an error, and swallows nothing when it is not closed', () => {
    for (const line of ['a at 1', 'a -> z', 'z', 'tier a', 'direction up', 'a at 1e999, 0']) {
      const { graphs, diagnostics } = buildModel(`a -> b\nlayout {\n  ${line}\n}`);
      expect([diagnostics.length, graphs[0].broken, graphs[0].structure.names]).toEqual([
        1,
        false,
        ['a', 'b'],
      ]);
    }
    const text = 'layout {\n  a at 1, 2\na -> b\ncheck a _||_ b\n';
    expect([codes(text), buildModel(text).claims.length]).toEqual([['syntax'], 1]);
    expect(fixed(text)).toBe('layout {\n  a at 1, 2\n}\na -> b\ncheck a _||_ b\n');
    expect(buildModel(`layout {\n${RIVALS}`).graphs).toHaveLength(2);
    expect(codes('layout {}\n'.repeat(5001))).toEqual(['limit']);
  });

  it('fades a name that no graph has', () => {
    const text = 'smoking -> y\nlayout {\n  smokng at 1, 2\n}';
    expect(buildModel(text).diagnostics).toMatchObject([{ severity: 'information', faint: true }]);
    expect(fixed(text)).toContain('smoking at 1, 2');
    expect(fixed('x -> y\nlayout { tier 1: x, gone }')).toBe('x -> y\nlayout { tier 1: x }');
    expect(fixed('x -> y\nlayout Gone { x at 1, 2 }\n')).toBe('x -> y\n');
  });

  it('notes a node that only a pos keeps apart from a rival', () => {
    const text = 'graph G {\n  a -> b\n  old [pos = "1,2"]\n}\ngraph H { a <- b }';
    expect(codes(text)).toEqual(['position-only-node']);
    expect(fixed(text)).toBe('graph G {\n  a -> b\n}\ngraph H { a <- b }');
    expect(codes(text.replace('a <- b', 'a <- b; old'))).toEqual([]);
  });

  it('is formatted', () => {
    const text = 'LAYOUT  G,H{\nDirection RIGHT\nTIER -1 :A,"b"\n"A" AT -1e-3,-2 // c\ngraph at 1,2\n}';
    expect(applyEdits(text, formatEdits(text, buildModel(text).tree))).toBe(
      'layout G, H {\n  direction right\n  tier -1: A, b\n  A at -1e-3, -2  // c\n  graph at 1, 2\n}\n',
    );
  });

  it('is reached by rename, definition and completion', () => {
    const text = `${RIVALS}layout G, H { tier 1: b; b at 1, 2 }`;
    const renamed = (at: number, name: string) => {
      const result = rename(buildModel(text), at, name);
      return result.kind === 'edits' ? applyEdits(text, result.edits) : result.reason;
    };
    expect(renamed(text.indexOf('b'), 'm')).toBe(text.replaceAll('b', 'm'));
    expect(renamed(text.indexOf('H'), 'K')).toBe(text.replaceAll('H', 'K'));
    expect(definitions(buildModel(text), text.lastIndexOf('b'))).toHaveLength(2);
    const offered = (marked: string) =>
      complete(
        buildModel(RIVALS + marked.replace('|', '')),
        RIVALS.length + marked.indexOf('|'),
        false,
      )!.suggestions.map(({ label }) => label);
    expect(offered('layout {\n  |\n}')).toEqual(['direction', 'tier', 'a', 'b', 'c']);
    expect(offered('layout {\n  direction |\n}')).toEqual(['down', 'right']);
    expect(offered('layout G, | {}')).toEqual(['H']);
    expect(offered('layout {}\n|')).toContain('check');
  });

  it('goes out to other formats and comes back', () => {
    const text = 'graph G {\n  a -> b\n}\n\nlayout G {\n  direction right\n  tier 1: a\n  b at 1, -2\n}\n';
    const view = { ...dataOf(text), experiments: [] };
    expect(writeCgraph(view)).toBe(text);
    for (const written of [writeJson(view), writeDot(view, () => undefined)])
      expect(convert(written, {})).toMatchObject({ text, warnings: [] });
  });
});

describe('a drag', () => {
  const AT: Record<string, [number, number]> = { a: [0, 0], b: [40, 90], c: [0, 180] };
  const DRAGGED = LINES.replace('0, 90', '40, 90');

  it('writes a layout, then changes one line, and keeps every analysis', () => {
    const text = drag('a -> b -> c', ['main'], 'b', AT);
    expect(text).toBe(`a -> b -> c\n\nlayout ${DRAGGED}`);
    expect(drag(text, ['main'], 'c', { ...AT, c: [7, -8] })).toBe(text.replace('0, 180', '7, -8'));
    for (const source of ['a -> b -> c', RIVALS]) {
      const before = buildModel(source);
      const after = buildModel(drag(source, [before.graphs[0].name], 'b', AT), before);
      expect(after.graphs[0].structure).toBe(before.graphs[0].structure);
    }
  });

  it('moves pos attributes, and keeps nodes, roles and comments', () => {
    const text = `graph G {
  a [pos = "0,0"] // first
  a -> b -> c
  b [label = "B", pos = "0,1"]
  c [pos = "0,2"]
  c [/* old */ pos = "0,2"]
  d [pos = "1,1"]
  exposure d
}
`;
    const after = drag(text, ['G'], 'b', { ...AT, d: [90, 90] });
    expect(after).toBe(
      'graph G {\n  // first\n  a -> b -> c\n  b [label = "B"]\n  c [/* old */   ]\n  d\n  exposure d\n}\n\n' +
        `layout ${DRAGGED.replace('}', '  d at 90, 90\n}')}`,
    );
    expect(codes(after)).toEqual([]);
  });

  it('leaves the second graph’s own arrangement alone', () => {
    const own = 'layout H { a at 5, 5; b at 6, 6; c at 7, 7 }\n';
    expect(drag(`${RIVALS}${own}layout G ${LINES}`, ['G', 'H'], 'b', AT)).toBe(
      `${RIVALS}${own}layout G ${DRAGGED}`,
    );
    expect(drag(RIVALS + own, ['G', 'H'], 'b', AT)).toBe(`${RIVALS}${own}\nlayout G ${DRAGGED}`);
    const old = 'graph G { a -> b -> c }\ngraph H extends G { a [pos = "9,9"]; b [pos = "8,8"] }\n';
    expect(placed(drag(old, ['G', 'H'], 'b', AT), 'H')).toMatchObject({ a: '9,9', b: '8,8' });
  });

  it('gives two rivals one layout, with the nodes that only the second has', () => {
    expect(drag(RIVALS, ['G', 'H'], 'b', AT)).toBe(`${RIVALS}\nlayout G, H ${DRAGGED}`);
    const text = `${RIVALS.replace('a <- b', 'latent u -> a <- b')}layout G ${LINES}`;
    const after = drag(text, ['G', 'H'], 'u', { ...AT, b: [0, 90], u: [90, 0] });
    expect(placed(after, 'H')).toEqual({ u: '90,0', a: '0,0', b: '0,90', c: '0,180' });
    expect(drag(`${RIVALS}layout ${LINES}`, ['G', 'H'], 'b', AT)).toBe(`${RIVALS}layout ${DRAGGED}`);
  });

  it('in a variant overrides what it inherits', () => {
    const text = `graph G { a -> b -> c }\ngraph H extends G {}\nlayout G ${LINES}`;
    expect(drag(text, ['H'], 'b', AT)).toBe(`${text}\nlayout H {\n  b at 40, 90\n}\n`);
  });

  it('puts the node where it was dropped, and changes no graph and no other node of the second', () => {
    const random = new Random(1);
    const names = ['a', 'b', 'c', 'd'];
    const some = (line: (name: string, at: string) => string) =>
      names
        .filter(() => random.pick([true, true, false]))
        .map((name) => line(name, `${random.pick([0, 50])},${random.pick([0, 70])}`))
        .join(random.pick(['; ', '\n', ' // note\n']));
    const attributes = () => random.pick(['', some((name, at) => `${name} [pos = "${at}"]`)]);
    const layout = (header: string) =>
      random.pick(['', '', `${header} { ${some((name, at) => `${name} at ${at}`)} }\n`]);
    const meaning = (text: string) =>
      buildModel(text).graphs.map((graph) => {
        const { nodes, edges } = declaredData(graph);
        return [nodes.map(({ name }) => name).sort(), edges];
      });
    for (let run = 0; run < 400; run++) {
      const text =
        `graph G { a -> b -> c; ${attributes()} }\ngraph H ${random.pick(['', 'extends G'])} { a -> c; b; ${attributes()} }\n` +
        ['layout', 'layout G', 'layout H', 'layout G, H'].map(layout).join('');
      const [first, second] = random.pick([
        ['G', 'H'],
        ['H', 'G'],
      ]);
      const shown = Object.entries(placed(text, first)).map(([name, pos]) => [
        name,
        (pos ?? '9,9').split(',').map(Number),
      ]);
      const at = { d: [9, 9], ...Object.fromEntries(shown), b: [1, 2] };
      const after = drag(text, [first, second], 'b', at);
      expect(buildModel(after).tree.diagnostics, text).toEqual([]);
      expect(meaning(after), text).toEqual(meaning(text));
      for (const [name, pos] of Object.entries(placed(after, first))) expect(pos, text).toBe(at[name].join());
      const model = buildModel(text);
      if (!model.layouts.isArranged(model.graphs[second === 'G' ? 0 : 1])) continue;
      for (const [name, pos] of Object.entries(placed(text, second)))
        if (pos && name !== 'b') expect(placed(after, second)[name], text).toBe(pos);
    }
  });

  it('rescales a layout of its own in place, but not a shared one', () => {
    const small = '{\n  a at 1, 1\n  b at 1, 2\n  c at 1, 3\n}\n';
    expect(drag(`${RIVALS}layout G ${small}`, ['G'], 'b', AT)).toBe(`${RIVALS}layout G ${DRAGGED}`);
    const after = drag(`${RIVALS}layout ${small}`, ['G', 'H'], 'b', AT);
    expect([placed(after, 'G').c, placed(after, 'H').c]).toEqual(['0,180', '1,3']);
  });
});

it('turns, clears and forgets', () => {
  const text = `graph G { a -> b -> c }\nlayout ${LINES}`;
  const model = buildModel(text);
  const [graph] = model.graphs;
  expect(dataOf(applyEdits(text, setDirection(model, graph, 'right'))!).direction).toBe('right');
  expect(applyEdits(text, clearPositions(model, graph))).toBe('graph G { a -> b -> c }\n');
  expect(applyEdits(text, forgetPosition(model, graph, 'b'))).toBe(text.replace('  b at 0, 90\n', ''));
  const shared = buildModel(`${RIVALS}layout ${LINES}`);
  expect(forgetPosition(shared, shared.graphs[0], 'b')).toEqual([]);
});
