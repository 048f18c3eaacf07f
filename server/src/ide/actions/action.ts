import type { None } from '../../base/none';
import type { Edit } from '../../syntax/diagnostic';
import type { Search } from '../../base/search';

export type Outcome = { readonly kind: 'edits'; readonly edits: readonly Edit[] } | None;

/** Something to add to a file. Listing it costs nothing: its edits are worked out once it is picked. */
export interface Action {
  /** Finds it again among the actions at the same place, though its title may have changed. */
  readonly id: string;
  readonly title: string;
  readonly work: () => Search<Outcome>;
}

export const edited = (edits: readonly Edit[]): Outcome => ({ kind: 'edits', edits });
