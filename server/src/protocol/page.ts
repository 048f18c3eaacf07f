// The web page that holds a study with the whole tool. The build, the command, the extension and the page itself write it.

/** A `.cgraph` text that needs no other file. */
export interface Study {
  /** A file's name, with no folder. */
  readonly name: string;
  readonly text: string;
  /** By the name of a table: what its tests found, which stands in for its rows. */
  readonly results?: Readonly<Record<string, string>>;
  /** By name. Only the playground's simulated samples have their rows. */
  readonly tables?: Readonly<Record<string, string>>;
}

/** A command of the server. It takes `ShareParams`, and gives a `ShareResult`. */
export const RUN_SHARE_COMMAND = 'cgraph.runShare';

export interface ShareParams {
  readonly uri: string;
}

export type ShareResult =
  | (Pick<Study, 'text' | 'results'> & { readonly kind: 'study'; readonly notes: readonly string[] })
  | { readonly kind: 'none'; readonly reason: string };

/** In `dist/`: the page's head, with its policy, style and script. */
export const PAGE_HEAD = 'page/head.html';

/** In `dist/`: the bundles that the page shares with the extension. */
export const PAGE_ASSETS = {
  server: 'web/server.js',
  preview: 'webview/main.js',
  style: 'webview/preview.css',
  layout: 'webview/layout-worker.js',
} as const;

export type AssetName = keyof typeof PAGE_ASSETS;

const ASSET_NAMES = Object.keys(PAGE_ASSETS) as AssetName[];

/** Gzip, in the base64 of web addresses. It is safe in HTML and in a link, and its checksum shows any damage. */
export async function pack(content: string | Uint8Array): Promise<string> {
  const plain = new Blob([typeof content === 'string' ? content : new Uint8Array(content)]);
  const bytes = await new Response(plain.stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer();
  const binary = Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** It rejects what is damaged, or larger than `maxBytes`. */
export async function unpack(packed: string, maxBytes = Infinity): Promise<Blob> {
  const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      if ((size += chunk.length) > maxBytes) throw new RangeError('too large');
      stream.enqueue(chunk);
    },
  });
  const plain = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Response(plain.pipeThrough(limit)).blob();
}

const block = (id: string, type: string, content: string): string =>
  `<script type="${type}" id="${id}">${content}</script>\n`;

/** The reader sees the first study. `packed` gives an asset as `pack` does. */
export function pageHtml(
  head: string,
  packed: (name: AssetName) => string,
  studies: readonly Study[],
): string {
  // With no `<`, no text can end its element.
  const json = JSON.stringify(studies).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="en">
${head}
<body>
<noscript>This page needs JavaScript. It uses no network.</noscript>
${block('studies', 'application/json', json)}${ASSET_NAMES.map((name) => block(`asset-${name}`, 'text/plain', packed(name))).join('')}</body>
</html>
`;
}

/** `read` gives a file of `dist/`. */
export async function buildPage(
  read: (path: string) => PromiseLike<Uint8Array>,
  studies: readonly Study[],
): Promise<string> {
  const head = new TextDecoder().decode(await read(PAGE_HEAD));
  const packed = await Promise.all(ASSET_NAMES.map(async (name) => pack(await read(PAGE_ASSETS[name]))));
  return pageHtml(head, (name) => packed[ASSET_NAMES.indexOf(name)], studies);
}
