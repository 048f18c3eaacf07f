import { type None, none } from '../base/none';
import { CgraphError } from '../library/error';

/** What the library refuses to do, as a reason. Any other error is thrown on. */
export function refusal(error: unknown): None {
  if (!(error instanceof CgraphError)) throw error;
  return none(error.message.replace(/\.$/, ''));
}
