import * as vscode from 'vscode';
import { previewHtml } from './markup';

export function pageHtml(webview: vscode.Webview, assets: vscode.Uri): string {
  const asset = (name: string): string => webview.asWebviewUri(vscode.Uri.joinPath(assets, name)).toString();
  const nonce = crypto.randomUUID();
  const policy = [
    "default-src 'none'",
    `script-src 'nonce-${nonce}' 'wasm-unsafe-eval'`,
    `style-src ${webview.cspSource}`,
    `connect-src ${webview.cspSource}`,
    'worker-src blob:',
    // A PNG is painted from the figure's SVG.
    'img-src data:',
  ].join('; ');
  return previewHtml({
    head: `<meta http-equiv="Content-Security-Policy" content="${policy}">
    <link rel="stylesheet" href="${asset('preview.css')}">`,
    script: `<script nonce="${nonce}" src="${asset('main.js')}"></script>`,
    worker: asset('layout-worker.js'),
  });
}
