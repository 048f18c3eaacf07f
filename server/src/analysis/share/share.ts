import type { Search } from '../../base/search';
import type { ShareResult } from '../../protocol/page';
import type { Analysis } from '../analysis';

/** The study as a web page holds it. */
export function* sharedStudy({ model }: Analysis): Search<ShareResult> {
  yield;
  return { kind: 'study', text: model.text, notes: [] };
}
