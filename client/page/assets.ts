// What this page carries, as `pageHtml` wrote it.
import { type AssetName, pageHtml, type Study, unpack } from '../../server/src/protocol/page';
import { byId } from '../webview/dom';

// The script is the head's last element, so nothing has changed the head yet.
const head = document.head.cloneNode(true) as HTMLElement;

const packed = (name: AssetName): string => byId(`asset-${name}`).textContent;

export const builtInStudies = (): Study[] => JSON.parse(byId('studies').textContent) as Study[];

export const assetText = async (name: AssetName): Promise<string> => (await unpack(packed(name))).text();

export const scriptUrl = async (name: AssetName): Promise<string> =>
  URL.createObjectURL(new Blob([await unpack(packed(name))], { type: 'text/javascript' }));

/** This page again, with another study in it. */
export const pageWith = (study: Study): string => pageHtml(head.outerHTML, packed, [study]);
