import { namedDistricts } from '../factorization';
import { setText } from '../wording';
import { oneGraph } from '../classes/member';
import { defineList, type Entries, type ListRequest } from './list';

const ABOUT = { summary: 'the sets of nodes joined by confounding', standIn: oneGraph } as const;

export const districtsList = defineList(ABOUT, (request) => ({ kind: 'entries', entries: entries(request) }));

function* entries({ graph }: ListRequest): Entries<readonly string[]> {
  for (const item of namedDistricts(graph.structure)) yield { item, text: setText(item) };
}
