/** It is static: all that comes from a study is added as text. */
export const MARKUP = `
<header>
  <h1>cgraph</h1>
  <select id="study" aria-label="Study"></select>
  <button id="discard" hidden></button>
  <span class="gap"></span>
  <button id="new" title="Start an empty study">New</button>
  <button id="open" title="Open a .cgraph file, or import another tool's graph">Open…</button>
  <button id="add-data" title="Test the graphs on a table. It stays on this machine.">Add data…</button>
  <button id="simulate" title="Rehearse the analysis on data from one of the graphs">Simulate…</button>
  <button id="save" popovertarget="ways-to-save">Save</button>
  <div id="ways-to-save" popover>
    <button id="save-text" class="choice" autofocus>Download the text<small>a .cgraph file</small></button>
    <button id="save-page" class="choice">Save as a web page<small>with your edits and results, and no rows of data</small></button>
    <button id="save-as" class="choice">Export a graph…<small>for DAGitty, Tetrad and other tools</small></button>
    <button id="copy-link" class="choice">Copy a link<small>which carries the text</small></button>
  </div>
  <button popovertarget="help">Help</button>
  <div id="help" popover>
    <p>The text describes causal graphs. The grey lines in it are answers: click one to see why.
      Your edits stay in this browser, and nothing that you type or drop here leaves your machine.</p>
    <table>
      <tr><td><code>graph G { a -&gt; b -&gt; c }</code><td>A graph, in which a causes b
      <tr><td><code>a &lt;-&gt; c</code><td>A hidden common cause
      <tr><td><code>latent u; selection s</code><td>Unmeasured, and selected on
      <tr><td><code>exposure a; outcome c</code><td>Asks what to adjust for
      <tr><td><code>graph H extends G { remove a -&gt; b }</code><td>A rival
      <tr><td><code>intervene &lt;b&gt; as drug</code><td>An experiment on b
      <tr><td><code>check G: a _||_ c | b</code><td>Is a independent of c, given b?
      <tr><td><code>check G ~ H</code><td>Are they equivalent?
      <tr><td><kbd>Ctrl+.</kbd> <kbd>F8</kbd> <kbd>F2</kbd><td>Fixes, the next problem, and rename
      <tr><td><kbd>Ctrl+Space</kbd> <kbd>Ctrl+F</kbd><td>Complete a name, and find
    </table>
    <p>You can paste a graph from DAGitty or another tool. The licences of the software are in this page's source.</p>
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
      <button role="tab" id="tab-report" aria-controls="report">Report</button>
    </div>
    <div role="tabpanel" id="picture" aria-labelledby="tab-picture"></div>
    <div role="tabpanel" id="analyse" aria-labelledby="tab-analyse">
      <div id="question"></div>
      <pre id="answer" tabindex="0" role="status" aria-label="Answer"></pre>
    </div>
    <div role="tabpanel" id="report" aria-labelledby="tab-report">
      <div id="report-tools">
        <select id="report-graph" aria-label="The graph to report on"></select>
        <span class="gap"></span>
        <button id="copy-report" title="For Word, or as Markdown" disabled>Copy</button>
        <button id="save-report" title="As Markdown" disabled>Download</button>
        <button id="print-report" disabled>Print</button>
      </div>
      <article id="report-text" tabindex="0"></article>
    </div>
  </section>
</main>`;
