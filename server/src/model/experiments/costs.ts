// What a laboratory can target, and at what cost.
import type { Attribute, Group, Intervention, Word } from '../../syntax/tree';
import type { DeclaredGraph } from '../model';
import { type Report, show } from '../report';

const DECIMAL = /^\+?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
const HINT = 'Write it without a unit or a comma, as in cost = 2.5.';

export const isTargetable = (graph: DeclaredGraph, node: number): boolean =>
  !graph.rolesOf(node).includes('untargetable');

/** Undefined unless the text is a finite number that is not negative. */
export function costIn(text: string | undefined): number | undefined {
  const cost = DECIMAL.test(text?.trim() ?? '') ? Number(text) : Infinity;
  return cost < Infinity ? cost : undefined;
}

export const nodeCost = (graph: DeclaredGraph, node: number): number =>
  costIn(graph.attributesOf(node).get('cost')) ?? 1;

/** Why no plan can be costed, if a node's cost is not a number. */
export function unreadCost(graphs: readonly DeclaredGraph[]): string | undefined {
  for (const graph of graphs) {
    for (const [node, name] of graph.structure.names.entries()) {
      const text = graph.attributesOf(node).get('cost');
      if (text && costIn(text) === undefined) return `the cost of ${show(name)} is not a number, 0 or more`;
    }
  }
  return undefined;
}

/** Where the cost cannot be read, with why. */
function faultIn({ key, value }: Attribute): [Word, string] | undefined {
  if (!value) return [key, 'a cost needs a value'];
  if (costIn(value.text) === undefined)
    return [value, `a cost is a finite number, 0 or more, which ${show(value.text)} is not`];
  return undefined;
}

/** Only a warning, since no verdict depends on it, and a file may keep a `cost` for a purpose of its own. */
export function checkNodeCost({ items }: Group<Attribute>, report: Report): void {
  for (const item of items) {
    const fault = item.key.text === 'cost' && item.value && faultIn(item);
    if (fault) report.warning('invalid-cost', ...fault, { hint: HINT });
  }
}

/** The cost in the brackets after an experiment. */
export function readCost({ items }: Group<Attribute>, report: Report): number | undefined {
  let cost: number | undefined;
  items.forEach((item) => {
    const { key, value } = item;
    if (key.text !== 'cost') {
      const message = `an experiment takes only a cost, and no ${show(key.text)}`;
      const hint = 'Write it as in: intervene perfect <a> as drug [cost = 2].';
      return report.unknown('syntax', key, message, ['cost'], hint);
    }
    const fault = faultIn(item);
    if (fault) report.error('invalid-cost', ...fault, { hint: HINT });
    else if (cost !== undefined)
      report.error('invalid-cost', key, 'this experiment has a cost already', { hint: 'Keep one of them.' });
    else cost = costIn(value?.text);
  });
  return cost;
}

/** Reports brackets that stand where they have no meaning, or two. */
export function checkCostPlaces({ remove, experiments }: Intervention, report: Report): void {
  const first = experiments.findIndex(({ attributes }) => attributes);
  const attributes = experiments[first]?.attributes;
  if (!attributes) return;
  if (remove) {
    report.error('syntax', attributes, 'remove takes no attributes', {
      hint: 'Name the experiment by its target alone.',
    });
  } else if (first > 0 && first === experiments.length - 1) {
    report.error('syntax', attributes, 'this could be the cost of the last experiment, or of each', {
      hint: 'Give each experiment its own brackets, or its own statement.',
    });
  }
}
