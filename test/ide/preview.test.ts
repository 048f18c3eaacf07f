import { describe, expect, it } from 'vitest';
import { clicked, opened, picked, toggled } from '../../client/src/preview/picks';
import { Analysis } from '../../server/src/analysis/analysis';
import { VIEW_NAMES } from '../../server/src/analysis/views/views';
import { lenses } from '../../server/src/ide/lenses/lenses';
import { editsFor } from '../../server/src/ide/preview/edits';
import { preview } from '../../server/src/ide/preview/preview';
import { sourceOf } from '../../server/src/ide/preview/source';
import { atCursor, EXAMPLE } from './snippet';

function settled(analysis, request) {
  for (;;) {
    const result = preview(analysis, request);
    if (!result.pending) return result;
    result.pending.finish();
  }
}
const show = (text, picks = {}, more = {}) => settled(new Analysis(text), { picks, ...more });
function at(marked, picks = {}, more = {}) {
  const [analysis, offset] = atCursor(marked);
  return settled(analysis, { picks, offset, follow: true, ...more });
}
const spell = ({ from, kind, to }) => `${from} ${kind} ${to}`;
const title = ({ scene }) => scene.drawing.title;
const picture = ({ scene }, pane = 0) => scene.drawing.panes[pane].picture;
const names = (result, pane = 0) => picture(result, pane).nodes.map(({ name }) => name);
const said = ({ scene }) => scene.remarks.map(({ text }) => text).join('\n');
const options = ({ scene }, id) =>
  scene.pickers.find((each) => each.id === id)?.options.map(({ value }) => value);
const toggle = ({ scene }, id) => scene.toggles.find((each) => each.id === id);
function marks({ scene }, pane, as) {
  const { nodes = [], edges = [] } = scene.overlays[pane].emphasis;
  return [...nodes, ...edges].filter((each) => each.as === as).map((each) => each.name ?? spell(each));
}
function edited(text, picks, change) {
  const edits = editsFor(new Analysis(text), picks, change);
  if ('reason' in edits) return edits.reason;
  return edits
    .toSorted((a, b) => a.span.start - b.span.start)
    .reduceRight((all, { span, text }) => all.slice(0, span.start) + text + all.slice(span.end), text);
}

describe('the cursor', () => {
  it('shows the I-graph of the graph that it is in', () => {
    const result = at(EXAMPLE.replace('1 -> 2', '1 -‸> 2'), { graph: 'G' });
    expect(title(result)).toBe('H under soft <1,4>, drugB');
    expect(picture(result).edges.map(spell)).toEqual(expect.arrayContaining(['<1,4> -> 1', 'drugB -> 5']));
    expect(spell(picture(result).edges[result.scene.overlays[0].cursor.index])).toBe('1 -> 2');
  });

  it('leaves the picks alone where it chooses nothing, or is not followed', () => {
    expect(at(`${EXAMPLE}‸`, { graph: 'H' }).picks.graph).toBe('H');
    expect(at(`${EXAMPLE}‸`, { graph: 'Gone' }).picks.graph).toBe('G');
    const result = at(EXAMPLE.replace('2 -> 3', '2 -> ‸3'), { graph: 'H' }, { follow: false });
    expect(result.picks.graph).toBe('H');
    expect(result.scene.overlays[0].cursor).toEqual({ kind: 'node', name: '3' });
  });

  it('tells a block from the loose statements around it', () => {
    expect(title(at('a -> b\ngraph G { ‸c }\nb -> d'))).toBe('G');
    expect(title(at('a -> b\ngraph G { c }\nb -> ‸d', { graph: 'G' }))).toBe('main');
  });

  it.each([
    ['‸check G ~ H under <2>', 'G', 'G and H under soft <2>'],
    ['check G ~ ‸H under Singles', 'G', 'G and H under soft <1>, <4>'],
    ['check H: 1 _||_ 4‸', 'G', 'H'],
    ['check H: 1 _||_ nowhere‸', 'G', 'H under soft <1,4>, drugB'],
    ['setting S { ‸intervene <3> }', 'H', 'H under soft <3>'],
    ['graph K { z }\nsetting S { ‸intervene <z> }', 'H', 'K under soft <z>'],
  ])('on `%s`, coming from %s, shows %s', (line, graph, expected) => {
    expect(title(at(EXAMPLE + line, { graph }))).toBe(expected);
  });

  it('gives back what was picked once it leaves a claim, and keeps a pair while either is edited', () => {
    const text = `${EXAMPLE}check H: 1 _||_ 4\ngraph K { 1 -> 4 }`;
    const borrowed = at(text.replace('check', '‸check'), { graph: 'G', against: 'H', setting: 'Singles' });
    const back = at(text.replace('remove', '‸remove'), borrowed.picks);
    expect([title(borrowed), title(back)]).toEqual(['H', 'G and H under soft <1>, <4>']);
    expect(title(at(text.replace('1 -> 4', '‸1 -> 4'), back.picks))).toBe('K under soft <1>, <4>');
  });

  it("draws a claim's open path, in the graph that `do` cuts", () => {
    const result = at('a -> b -> c; b <-> c; a -> d -> c\n‸check a _||_ c do <b>');
    expect(title(result)).toBe('main do <b>');
    expect(picture(result).edges.map(spell).sort()).toEqual(['a -> d', 'b -> c', 'd -> c']);
    expect(marks(result, 0, 'open')).toEqual(['a -> d', 'd -> c']);
    expect(result.scene.remarks[0]).toEqual({ tone: 'no', text: 'Connected: a -> d -> c is open.' });
  });

  it('highlights the right one of two experiments with one target', () => {
    const { scene } = at('a -> b\nintervene <a>\nintervene ‸<a>');
    expect(scene.overlays[0].cursor).toEqual({ kind: 'node', name: '<a>@2' });
  });

  it('says what keeps it from drawing', () => {
    expect(at('graph G { a -> ‸}')).toMatchObject({ broken: true, picks: { graph: 'G' } });
    expect(at('‸a -> b\nintervene <a').scene.note).toMatch(/^An experiment has an error/);
    expect(at('a -> b\nsetting S { ‸intervene <z> }').scene.note).toMatch(/^The setting S has an error/);
    expect(at('‸').scene.note).toMatch(/^No graph yet/);
    expect(at('graph G {‸}').scene.note).toBe('G has no nodes yet.');
  });
});

describe('the pickers', () => {
  it('offer what fits, and nothing where there is no choice', () => {
    const result = show(`${EXAMPLE}graph K { z }\nsetting Z { intervene <z> }`);
    expect(options(result, 'against')).toEqual(['', 'H']);
    expect(options(result, 'setting')).toEqual(['', '<>', 'Singles']);
    expect(options(result, 'view').sort()).toEqual([...VIEW_NAMES].sort());
    expect(show('a -> b').scene.pickers.map(({ id }) => id)).toEqual(['view']);
  });

  it('speak of an I-graph only where there are experiments', () => {
    const [{ value, options }] = show('a -> b').scene.pickers;
    expect(options.filter(({ label }) => /^(I-g|G)raph$/.test(label))).toMatchObject([
      { value, label: 'Graph' },
    ]);
  });

  it('apply the mode', () => {
    expect(names(show(EXAMPLE, { mode: 'controlled' }))).toContain('<4,5>');
    expect(options(show(EXAMPLE, { mode: 'perfect' }), 'setting')).toContain('do <1,4>');
  });

  it("keep a claim's family when another pick is made", () => {
    const { picks } = at(`${EXAMPLE}‸check G ~ H under controlled perfect <2>, <3>`);
    expect(title(show(EXAMPLE, picked(picks, 'against', '')))).toBe('G under controlled perfect <2>, <3>');
  });

  it('give a note once if it holds for both graphs', () => {
    const text = 'graph G { a -> b }\ngraph H { b -> a }';
    const notes = said(show(text, { graph: 'H', against: 'G', view: 'maximal' })).match(/.*already maximal/g);
    expect(notes).toEqual(['The graph is already maximal']);
  });

  it("give a view's notes, or why there is none", () => {
    expect(said(show('a -> b', { view: 'maximal' }))).toBe('The graph is already maximal.');
    expect(show('a -> b -> a', { view: 'canonical' }).scene.note).toMatch(/no DAG holds the directed cycle/);
  });

  it('leave the search for an essential graph to the scheduler', () => {
    const [analysis, request] = [new Analysis('a -> b <- c; b -> d -- e'), { picks: { view: 'essential' } }];
    expect(preview(analysis, request).pending.done).toBe(false);
    expect(picture(show('a -> b', request.picks)).edges.map(spell)).toEqual(['a -- b']);
  });

  it('shade districts where they are those of the picture', () => {
    const text = 'latent U -> {a, b}; b <-> c; d';
    expect(show(text, { districts: true }).scene.overlays[0].emphasis.districts[0].sort()).toEqual([
      'a',
      'b',
      'c',
    ]);
    expect(toggle(show(text, { districts: true, view: 'moral' }), 'districts').disabled).toBe(true);
  });
});

describe('a comparison', () => {
  it('marks the differing edges and draws the witness', () => {
    const result = show(EXAMPLE, { graph: 'H', against: 'G' });
    expect([marks(result, 0, 'differs'), marks(result, 1, 'differs')]).toEqual([['1 -- 2'], ['1 -> 2']]);
    expect(said(result)).toMatch(
      /^Not equivalent under soft .*<1,4> ⊥ drugB \| 2 holds only in G.\n.*Why: .*double intervention on 1.*Theorem 2/,
    );
    for (const pane of [0, 1]) expect(marks(result, pane, 'end')).toEqual(['<1,4>', 'drugB']);
    expect([marks(result, 0, 'open'), marks(result, 1, 'open')]).toEqual([[], ['<1,4> -> 1', 'drugB -> 1']]);
  });

  it('draws no ω node that would open the path which an observational witness says is blocked', () => {
    const result = show('graph G { a; b }\ngraph H { a -> b }\nintervene <a,b>', { against: 'H' });
    expect(names(result)).toEqual(['a', 'b']);
    expect(said(result)).toMatch(/takes no experiment/);
  });

  it('draws the witness of a perfect target on the cut graphs', () => {
    const text =
      'graph G { 1 <-> 2 <-> 3 <-> 4; 2 -> 4; 3 -> 1 }\ngraph H extends G { 1 <-> 4 }\nintervene <2>';
    expect(said(show(text, { against: 'H' }))).toBe('Equivalent under soft <2>.');
    const result = show(text, { against: 'H', mode: 'perfect' });
    expect(title(result)).toBe('G and H do <2>');
    expect(picture(result).edges.map(spell).sort()).toEqual(['2 -> 4', '3 -> 1', '3 <-> 4']);
    expect(marks(result, 1, 'open')).toEqual(['1 <-> 4']);
  });

  it('gives no verdict on graphs with different nodes', () => {
    expect(said(show('graph G { a }\ngraph H { a; b }', { against: 'H' }))).toMatch(/^Not comparable/);
  });

  it('draws the pair before the search has run', () => {
    const result = preview(new Analysis(EXAMPLE), { picks: { against: 'H' } });
    expect([result.pending.done, said(result), result.scene.drawing.panes.length]).toEqual([
      false,
      'Deciding…',
      2,
    ]);
  });

  it.each([
    [/^differs from G under/, 'G and H under soft <1,4>, drugB'],
    [/^H is equivalent to G under/, 'G and H under soft <1>, <4>'],
    [/^✗ false/, 'G and H under soft <2>'],
  ])('opens from the lens %s', (pattern, expected) => {
    const text = `${EXAMPLE}check G ~ H under <2>`;
    const contents = lenses(new Analysis(text)).map(({ job }) => job.finish());
    const { graph, picks } = contents.find((each) => pattern.test(each.title));
    expect(title(show(text, opened({ view: 'moral' }, { ...picks, graph })))).toBe(expected);
  });
});

describe('asking', () => {
  const asking = (picks, ...clicks) => clicks.reduce(clicked, toggled(picks, 'ask', true));

  it('answers, and takes a node out at a second click', () => {
    const text = 'a -> c <- b; c -> d';
    expect(said(show(text, asking({}, 'a', 'b')))).toMatch(/^Separated in main: a ⊥ b holds/);
    expect(marks(show(text, asking({}, 'a', 'b', 'd')), 0, 'open')).toEqual(['a -> c', 'b -> c']);
    expect(asking({}, 'a', 'b', 'd', 'd').asked).toEqual(['a', 'b']);
    expect(asking({}, 'a', 'b', 'd', 'a').asked).toEqual(['b']);
  });

  it('is about the picture that is shown', () => {
    const text = 'a; b\nintervene <a,b>';
    expect(said(show(text, asking({}, 'a', 'b')))).toMatch(/^Connected/);
    expect(said(show(text, asking({ view: 'graph' }, 'a', 'b')))).toMatch(/^Separated/);
    const moral = show(text, asking({ view: 'moral' }, 'a', 'b'));
    expect([toggle(moral, 'ask').disabled, said(moral)]).toEqual([true, '']);
  });

  const AWKWARD =
    '"<img src=x>" -> under <- do; not -> {"<do>", __proto__}; do -> not; latent U -> {under, not}';
  it.each([
    [EXAMPLE, { against: 'H' }],
    [EXAMPLE, { mode: 'controlled' }],
    [EXAMPLE, { mode: 'perfect', setting: 'Singles' }],
    [EXAMPLE, { setting: 'do <2>' }],
    [`${AWKWARD}\nintervene perfect <do>, <do>`, {}],
    ['graph "a](command:x)" { a -> S <- b; selection S; b -> c }', {}],
    ['pag P { a o-> b <-o c; b -> d }\ncpdag C { x -- y }', {}],
  ])('inserts assertions that pass (%#)', (text, picks) => {
    const nodes = names(show(text, picks)).filter((name) => name !== 'S');
    for (const [i, a] of nodes.entries())
      for (const b of nodes.slice(0, i)) {
        const others = nodes.filter((each) => each !== a && each !== b);
        for (const given of [others.slice(0, i % 2), others.slice(-2)]) {
          const after = edited(text, asking(picks, a, b, ...given), { kind: 'assert' });
          const analysis = new Analysis(after);
          const verdicts = analysis.model.claims.map((claim) => analysis.answer(claim).finish().verdict);
          expect(verdicts, after).toEqual(picks.against ? ['true', 'true'] : ['true']);
        }
      }
  });

  it('inserts nothing twice', () => {
    const picks = asking({}, 'a', 'b');
    const once = edited('a -> b\n', picks, { kind: 'assert' });
    expect(once).toBe('a -> b\n\nassert not main: a _||_ b\n');
    expect(edited(once, picks, { kind: 'assert' })).toBe('the file asserts this already');
  });
});

describe('the source', () => {
  it('of a node, an inherited edge and an experiment is found', () => {
    const { model } = new Analysis(EXAMPLE);
    const find = (part, picks = {}) => {
      const span = sourceOf(model, { graph: 'H', ...picks }, 0, part);
      return span && EXAMPLE.slice(span.start, span.end + 1);
    };
    expect(find('3')).toBe('3 ');
    expect(find({ from: '2', kind: '->', to: '3' })).toBe('2 -> 3 ');
    expect(find('drugB')).toBe('<1,5> ');
    expect(find({ from: 'drugB', kind: '->', to: '5' })).toBe('5>');
    expect(find('<2>', { setting: '<2>' })).toBeUndefined();
  });

  const move = (text, picks, places) =>
    edited(text, picks, {
      kind: 'move',
      positions: places.map(([name, x, y]) => ({ name, x, y })),
      moved: 'a',
    });
  const positions = (text, graph) =>
    picture(show(text, { graph })).nodes.flatMap((node) => node.attributes?.pos ?? []);
  const PAIR = 'graph G { a -> "<img src=x>" }\ngraph H extends G { }\nintervene <a>';
  const places = (x) => [
    ['a', x, 2],
    ['<img src=x>', 3, 4],
    ['<a>', 9, 9],
  ];

  it('gets positions for the graph that is shown', () => {
    const once = move(PAIR, { graph: 'G' }, places(1));
    expect(positions(once, 'G')).toEqual(['1,2', '3,4']);
    expect(once.match(/ at /g)).toHaveLength(2);
    const overridden = move(once, { graph: 'H' }, places(7));
    expect(['G', 'H'].map((graph) => positions(overridden, graph)[0])).toEqual(['1,2', '7,2']);
    // The second graph of a pair keeps its own arrangement.
    const together = move(overridden, { graph: 'H', against: 'G' }, places(5));
    expect(['G', 'H'].map((graph) => positions(together, graph)[0])).toEqual(['5,2', '7,2']);
  });

  it('takes no drag from a view that hides or adds nodes', () => {
    const draggable = (view) => show('latent U -> {a, b}; a <-> c', { view }).scene.draggable;
    expect(['igraph', 'skeleton', 'mag', 'canonical'].map(draggable)).toEqual([true, true, false, false]);
  });
});

describe('a large graph', () => {
  const chain = (size) => Array.from({ length: size - 1 }, (_, i) => `v${i} -> v${i + 1}`).join('\n');

  it('shows the neighbourhood of the node under the cursor, and says so', () => {
    const result = at(chain(200).replace('\nv50 ', '\n‸v50 '));
    expect(names(result)).toEqual(['v48', 'v49', 'v50', 'v51', 'v52']);
    expect(said(result)).toMatch(/neighbourhood of v50: 5 of 200 nodes/);
    expect(result.scene.draggable).toBe(false);
    expect(names(show(chain(200), result.picks))).toContain('v50');
    expect(names(show(chain(200), toggled(result.picks, 'whole', true)))).toHaveLength(200);
  });

  it("is never sent whole past the layout's limit", () => {
    const result = show(chain(2001), { whole: true });
    expect([names(result).length, toggle(result, 'whole').disabled]).toEqual([3, true]);
  });

  it('answers for the whole graph, and shows the path', () => {
    const result = show(chain(30), { asked: ['v0', 'v8'] }, { maxNodes: 10 });
    expect(marks(result, 0, 'open')).toHaveLength(8);
    expect(names(result)).toContain('v8');
    expect(said(show(chain(30), { asked: ['v0', 'v20'] }, { maxNodes: 10 }))).toMatch(
      /lies outside the picture/,
    );
  });
});

it('asks under do with the assumptions of the same claim', () => {
  const claim = 'check G: a _||_ c do <b>';
  const text = `graph G { a -> b -> c; b -> s; selection s }\n${claim}`;
  const assumption = 'selection acts after the intervention';
  expect(said(show(text, { claim }))).toContain(assumption);
  expect(said(show(text, { setting: 'do <b>', asked: ['a', 'c'] }))).toContain(assumption);
  expect(said(show(text, { asked: ['a', 'c'] }))).not.toContain(assumption);
});
