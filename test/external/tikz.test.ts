import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { beyondPdfLatex } from '../../server/src/base/latex';
import { layOut, layOutTogether } from '../../server/src/render/place/layout';
import { figureTikz } from '../../server/src/render/tikz/tikz';
import { STYLES } from '../../server/src/render/tikz/styles';
import { ACCENTS, FONTS, SYMBOLS } from '../../server/src/render/maths/symbols';
import { setLabel } from '../../server/src/render/maths/label';
import { picture } from '../render/pictures';

const SLOW = 60_000;

/** The text of the PDF, without white space. */
function compile(code) {
  const cwd = mkdtempSync(join(tmpdir(), 'cgraph-tikz-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, 'figure.tex'), code);
  const flags = ['-interaction=nonstopmode', '-halt-on-error', '-no-shell-escape'];
  const { status, stdout, error } = spawnSync('pdflatex', [...flags, 'figure.tex'], {
    cwd,
    encoding: 'utf8',
  });
  expect(status, error?.message ?? stdout.slice(-1500)).toBe(0);
  return execFileSync('pdftotext', ['-raw', 'figure.pdf', '-'], { cwd, encoding: 'utf8' }).replace(/\s/g, '');
}

const writeTikz = async (graph) => figureTikz(graph.name, [{ layout: await layOut(graph) }]);

const named = (names) => ({
  name: 'a\n\\stop',
  nodes: names.map((name) => ({ name, roles: [] })),
  edges: [{ from: names[0], kind: '->', to: names[1], attributes: { label: '#1 & ~^' } }],
});

test(
  'names stay text',
  async () => {
    const names = [
      '50% $x_1$',
      'a\\b{c}',
      '<img src=x>',
      'Größe',
      'TNF-α',
      'a--b,,c',
      '"q"',
      'x\n[1]\n\n*',
      '\\input{x}',
      '^^M',
    ];
    const text = compile(await writeTikz(named(names)));
    for (const name of [...names, '#1 & ~^']) expect(text).toContain(name.replace(/\s/g, ''));
  },
  SLOW,
);

test(
  'every character that is not said to need LuaLaTeX compiles, and so do those that are',
  async () => {
    const all = Array.from({ length: 0x2300 }, (_, code) => String.fromCodePoint(code));
    const settable = all.filter((character) => beyondPdfLatex(character).length === 0).join('');
    const others = ['αβγδεζηθικλμνξοπρςστυφχψω ΓΔΘΛΞΠΣΥΦΨΩ', 'CO₂ Ca²⁺ x₍₋₁₎ ≥ ≠', '血压 😀 \0'];
    const code = await writeTikz(named([...settable.match(/[^]{1,20}/g), ...others]));
    expect(code).toMatch(/LuaLaTeX.*: 血 压 😀 ␀\n/);
    expect(compile(code)).toContain('????');
  },
  SLOW,
);

test(
  'a pair with every style compiles, alone and pasted into an article',
  async () => {
    const graph = picture('a -> b why; a <-> b; b -- c; c o-> d; d o-o e; e o-- f; a -> f; <a>; <b,c>', {
      a: { roles: ['exposure'] },
      b: { roles: ['outcome'], doublyIntervened: true },
      c: { roles: ['latent'], attributes: { shape: 'box' } },
      f: { attributes: { shape: 'none' } },
      d: { roles: ['selection'] },
      e: { roles: ['adjusted'] },
      '<a>': { experiment: { target: ['a'], perfect: true, alias: 'drug' } },
    });
    graph.edges.push({ from: 'e', kind: '->', to: 'a', attributes: { sign: '-' } });
    const emphasis = {
      nodes: ['end', 'given', 'path', 'inner'].map((as, i) => ({ name: 'abcd'[i], as })),
      edges: ['causal', 'biasing', 'open', 'differs', 'hedge'].map((as, i) => ({ ...graph.edges[i], as })),
      districts: [['a', 'b', 'e']],
      violations: [{ a: 'b', b: 'f' }],
    };
    const layouts = await layOutTogether([graph, picture('b -> a')]);
    const code = figureTikz(
      'Pair',
      layouts.map((layout, i) => ({ layout, emphasis, title: `Model_${i}` })),
      { paths: true },
    );
    for (const style of Object.keys(STYLES)) expect(code).toContain(`${style}/.style`);
    expect(compile(code)).toMatch(/Model_0.*Model_1.*biasingpath/);
    const [pasted] = code.match(/\\begin\{tikzpicture\}[^]*\\end\{tikzpicture\}/);
    const preamble =
      '\\documentclass[12pt]{article}\\usepackage{amssymb,tikz}\\usetikzlibrary{arrows.meta,shapes.misc}';
    const figure = `\\begin{figure}\\resizebox{\\linewidth}{!}{${pasted}}\\end{figure}`;
    expect(compile(`${preamble}\\begin{document}${figure}\\end{document}`)).toContain('drug');
  },
  SLOW,
);

test(
  'every symbol, accent and font of a formula compiles, and so do colours and shapes',
  async () => {
    const formulas = [
      ...[...SYMBOLS.keys()].map((symbol) => `$${symbol} x_{${symbol}}^{${symbol}}$`),
      ...Object.keys({ ...ACCENTS, ...FONTS }).map((command) => `$${command}{AB_1}_2 ${command}\\Gamma'^2$`),
      String.raw`${'$'}{}^{14}C_{\text{a\_b 5\% é}} é '_1 ''$ [a] $_1$`,
      `$${'\\hat{x_{'.repeat(3)}y${'}}'.repeat(3)}$`,
    ];
    const hostile = ['$\\input{x}$', '$\\text{\\stop}$', '$x^^M$', '$a}b{$', '$x_1_2$', '$a%b&c#$'];
    const labels = [...formulas, ...hostile];
    const looks = [{ fill: 'navy', color: '#f80' }, { shape: 'box' }, { shape: 'none', fill: 'pink' }];
    const nodes = labels.map((label, i) => ({
      name: `v${i}`,
      roles: [],
      attributes: { label, pos: `${(i % 12) * 150},${Math.floor(i / 12) * 70}`, ...looks[i] },
    }));
    const attributes = { sign: '-', colour: 'teal', style: 'dotted', label: '$\\beta_1$' };
    const code = await writeTikz({
      name: 'G',
      nodes,
      edges: [{ from: 'v0', kind: '->', to: 'v1', attributes }],
    });
    const text = compile(code);
    for (const label of hostile) expect(text).toContain(label);
    expect(formulas.filter((label) => !setLabel(label, 14).maths)).toEqual([]);
  },
  SLOW,
);
