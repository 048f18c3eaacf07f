/** A cell that lists nodes, as under a header `parents`. */
import { fromCell } from '../table/table';

/** As Python and R print a collection. */
const BRACKETED = /^(?:\[(.*)\]|\{(.*)\}|(?:c|set)?\((.*)\))$/;
const NOTHING = /^(?:none|n\/?a|nan|null|character\(0\)|[-–—∅])$/i;
const ITEM = /'([^']+)'(?=\s*(?:[,;|]|$))|"([^"]+)"|[^,;|\s][^,;|]*/g;
/** These also stand inside names. */
const WEAK_SEPARATOR = /\sand\s|[\s+:&/]/;

/** `known` holds the nodes that have a row, which settle what is one name. */
export function namesInList(cell: string, known: ReadonlySet<string>): string[] {
  if (known.has(fromCell(cell))) return [fromCell(cell)];
  if (NOTHING.test(cell)) return [];
  const list = BRACKETED.exec(cell)?.slice(1).join('') ?? cell;
  return [...list.matchAll(ITEM)].flatMap(([item, single, double]) => {
    if (single ?? double) return single ?? double;
    const name = fromCell(item.trim());
    const parts = name.split(WEAK_SEPARATOR).filter((part) => part !== '');
    return !known.has(name) && parts.length > 1 && parts.every((part) => known.has(part)) ? parts : name;
  });
}
