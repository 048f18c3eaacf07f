import type { FigureId } from '../../../server/src/protocol/preview';

const KEYS =
  'Arrow keys pan, plus and minus zoom, 0 fits, and slash finds a node. Tab goes on to the nodes. There, arrow keys, Page Up and ' +
  'Page Down go to another node, Enter clicks it, and Shift with an arrow key moves it.';

const PANE = `<section hidden>
  <h2></h2>
  <div class="canvas" tabindex="0" role="application" aria-description="${KEYS}">
    <svg role="none"><g class="picture"></g></svg>
  </div>
</section>`;

const formats = (figure: FigureId, label: string): string => `
<div id="export-${figure}" role="group" aria-label="${label}" data-figure="${figure}" ${figure === 'graph' ? '' : 'hidden'}>
  <p aria-hidden="true">${label}</p>
  <button role="menuitem" value="svg" autofocus>SVG <small>to edit or scale</small></button>
  <button role="menuitem" value="png">PNG <small>for Word and slides</small></button>
  <button role="menuitem" value="tikz">TikZ <small>for LaTeX</small></button>
</div>`;

const PLOTS = `<aside id="plots" aria-labelledby="plots-title" hidden>
  <div id="plots-bar">
    <button id="all-tests" title="Back to all tests (Escape)" hidden>‹ All tests</button>
    <h3 id="plots-title"></h3>
    <span id="running" role="status"></span>
    <button id="plots-smaller" title="More room for the graph" aria-label="More room for the graph">▾</button>
    <button id="plots-larger" title="More room for the plot" aria-label="More room for the plot">▴</button>
  </div>
  <div id="plots-body">
    <div id="forest">
      <div id="forest-head"></div>
      <div id="tests" role="listbox" aria-label="Tests, the worst first. Enter shows the plot of one."></div>
      <ul id="forest-notes"></ul>
    </div>
    <div id="detail" tabindex="0" role="group" aria-labelledby="result" hidden>
      <p id="result"></p>
      <div id="evidence"></div>
    </div>
  </div>
</aside>`;

interface Parts {
  /** Elements for the style sheet and any policy. */
  readonly head: string;
  /** The element that runs `main.js`. */
  readonly script: string;
  /** The address of `layout-worker.js`. */
  readonly worker: string;
}

/** The page is static: all that comes from the user's file reaches it in messages. */
export function previewHtml({ head, script, worker }: Parts): string {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    ${head}
    <title>Causal graph</title>
  </head>
  <body class="blank" data-worker="${worker}">
    <header>
      <div id="choices" role="group" aria-label="What to show"><div id="pickers"></div><div id="toggles"></div></div>
      <button id="export" popovertarget="formats" aria-haspopup="menu" title="Save the picture as it is shown" disabled>
        Export
      </button>
      <div id="formats" role="menu" aria-label="Export as" popover>
        ${formats('graph', 'Graph')}${formats('tests', 'All tests')}${formats('test', 'This test')}
      </div>
    </header>
    <div id="caption">
      <h1 id="title"></h1>
      <span id="file"></span>
      <div id="search" role="search" hidden>
        <input id="query" aria-label="Find a node" placeholder="Find a node" spellcheck="false" autocomplete="off">
        <span id="matches" role="status"></span>
      </div>
      <button id="overlay" title="Draw both graphs in one picture" hidden>Overlay</button>
      <button id="find" title="Find a node (/)">Find</button>
      <button id="zoom-out" title="Zoom out (-)" aria-label="Zoom out">−</button>
      <button id="zoom-in" title="Zoom in (+)" aria-label="Zoom in">+</button>
      <button id="fit" title="Fit to the panel (0)">Fit</button>
    </div>
    <div id="tools"></div>
    <main>
      <div id="panes">
        ${PANE}${PANE}
        <button id="beyond" title="Drag the background to see the rest, or click to fit it all"></button>
      </div>
      ${PLOTS}
      <p id="note" role="status"></p>
    </main>
    <footer>
      <div id="remarks" aria-live="polite"></div>
      <p id="hint">
        <span class="for-mouse">Click a node or an edge to find it in the text.
          <span class="if-draggable">Drag a node to move it.</span></span>
        <span class="for-keys">Arrows: next node. Enter: find it in the text.
          <span class="if-draggable">Shift+arrows: move it.</span></span>
      </p>
      <ul id="legend" aria-label="Legend"></ul>
    </footer>
    ${script}
  </body>
</html>`;
}
