/** It is static: all that comes from a study is added as text. */
export const MARKUP = `
<header>
  <h1>cgraph</h1>
  <select id="study" aria-label="Study"></select>
  <button id="discard" hidden></button>
  <span class="gap"></span>
  <button id="open" title="Open a .cgraph file, or import another tool's graph">Open…</button>
  <button id="add-data" title="Test the graphs on a table. It stays on this machine.">Add data…</button>
  <button id="save" popovertarget="ways-to-save">Save</button>
  <div id="ways-to-save" popover>
    <button id="save-text" class="choice" autofocus>Download the text<small>a .cgraph file</small></button>
    <button id="save-page" class="choice">Save this page again<small>with your edits and results, and no rows of data</small></button>
    <button id="save-as" class="choice">Export a graph…<small>for DAGitty, Tetrad and other tools</small></button>
    <button id="copy-link" class="choice">Copy a link<small>which carries the text</small></button>
  </div>
  <input id="chosen-graphs" type="file" multiple hidden>
  <input id="chosen-tables" type="file" multiple hidden>
</header>
<div id="message">
  <div id="message-text" role="status"></div>
  <button id="close-message" aria-label="Close the message">×</button>
</div>
<main>
  <section id="text" aria-label="Text">
    <div id="editor"></div>
    <div id="fixes" role="group" aria-label="At the cursor"></div>
    <footer>
      <button id="problems" title="Go to the next problem (F8)"></button>
      <span class="gap"></span>
      <button id="undo">Undo</button>
      <button id="more-fixes" title="Fixes and actions at the cursor (Ctrl+.)">Fixes</button>
      <button id="rename" title="Rename what is at the cursor (F2)">Rename</button>
      <button id="format" title="Tidy the text (Shift+Alt+F)">Format</button>
    </footer>
  </section>
  <section id="side" aria-label="Answers">
    <div id="tabs" role="tablist">
      <button role="tab" id="tab-picture" aria-controls="picture">Picture</button>
      <button role="tab" id="tab-analyse" aria-controls="analyse">Analyse</button>
    </div>
    <div role="tabpanel" id="picture" aria-labelledby="tab-picture"></div>
    <div role="tabpanel" id="analyse" aria-labelledby="tab-analyse">
      <div id="question"></div>
      <pre id="answer" tabindex="0" role="status" aria-label="Answer"></pre>
    </div>
  </section>
</main>`;
