import type * as Foreign from './foreign';

/** `convert`, for a caller that cannot wait. The formats are loaded by the first call. */
export const convertNow: typeof Foreign.convert = (source, options) =>
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  (require('./foreign') as typeof Foreign).convert(source, options);
