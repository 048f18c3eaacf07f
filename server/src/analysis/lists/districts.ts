import { namedDistricts } from '../factorization';
import { setText } from '../wording';
import type { Entries, List, ListRequest } from './list';

export const districtsList: List<string[]> = (request) => ({ kind: 'entries', entries: entries(request) });

function* entries({ graph }: ListRequest): Entries<string[]> {
  for (const item of namedDistricts(graph.structure)) yield { item, text: setText(item) };
}
