// A plugin for the markdown-it of VS Code's Markdown preview, which draws `cgraph` fences.
import type { MarkdownIt } from 'markdown-it';
import type { Uri } from 'vscode';
import { fenceOf, type FenceView, type MarkdownToken } from '../../../server/src/protocol/manuscript';
import type { Manuscripts } from './manuscripts';

export function drawFences(md: MarkdownIt, manuscripts: Manuscripts): MarkdownIt {
  const { escapeHtml } = md.utils;
  const asCode = md.renderer.rules.fence;
  /** By the `env` of one rendering. */
  const rendered = new WeakMap<object, Map<MarkdownToken, FenceView | undefined>>();

  function viewsIn(tokens: readonly MarkdownToken[], uri: Uri): Map<MarkdownToken, FenceView | undefined> {
    const own = tokens.filter(fenceOf);
    const views = manuscripts.viewsOf(
      uri,
      own.map((token) => fenceOf(token)!),
    );
    return new Map(own.map((token, i) => [token, views.at(i)]));
  }

  md.renderer.rules.fence = (tokens, index, options, env, renderer) => {
    const [token, code] = [tokens[index], asCode(tokens, index, options, env, renderer)];
    const uri = env?.currentDocument as Uri | undefined;
    if (!env || !uri || !fenceOf(token)) return code;
    if (!rendered.has(env)) rendered.set(env, viewsIn(tokens, uri));
    const view = rendered.get(env)!.get(token);
    if (!view) return code;
    // As an image, a figure can run no script and takes no style from the page.
    const figures = view.figures.map(({ name, svg }) => {
      const source = escapeHtml(`data:image/svg+xml,${encodeURIComponent(svg)}`);
      const caption = name === 'main' ? '' : `<figcaption>${escapeHtml(name)}</figcaption>`;
      return `<figure><img src="${source}" alt="The causal graph ${escapeHtml(name)}">${caption}</figure>`;
    });
    const remarks = view.remarks.map(({ tone, text }) => `<p class="${tone}">${escapeHtml(text)}</p>`);
    const parts = [view.showsText ? code : '', ...figures, ...remarks];
    // The preview scrolls with the editor by these two attributes.
    return `<div class="cgraph code-line" data-line="${token.map![0]}">${parts.join('')}</div>\n`;
  };
  return md;
}
