// Random blocks of each kind, with the graphs that they stand for.
import { load } from '../../../server/src/index';
import { descendants, isAdmg, isMag, observed, subsets } from '../../oracle';
import { consistentExtensions, dagsWithPattern, sharedArrows } from '../../oracle/dag-class';
import { equivalentMags, marksOf, sharedMarks } from '../../oracle/mag-class';
import { toText } from '../../support/convert';
import { ADMGS, randomGraph } from '../../support/generators';

export const MAGS = {
  ...ADMGS,
  kinds: ['->', '->', '<->'],
  accepts: (graph) => isAdmg(graph) && isMag(graph),
};

export const spell = (sets) => sets.map((set) => [...set].sort().join()).sort();

/** Mostly an exposure that has an effect, as other questions are easy. */
export function randomEffect(random, graph, several = true) {
  const nodes = random.shuffle(observed(graph));
  const below = (x) => nodes.find((v) => v !== x && descendants(graph, [x]).has(v));
  const x = (random.chance(0.8) && nodes.find(below)) || nodes[0];
  const y = (random.chance(0.8) && below(x)) || nodes.find((v) => v !== x);
  const rest = nodes.filter((v) => v !== x && v !== y);
  const more = (chance) => rest.splice(0, random.chance(chance) ? 1 : 0);
  const kind = random.chance(0.3) ? 'direct' : 'total';
  const [exposures, outcomes] = [
    [x, ...more(several ? 0.25 : 0)],
    [y, ...more(several ? 0.2 : 0)],
  ];
  return { kind, exposures, outcomes, adjusted: more(0.15) };
}

export const drawn = (family, sizes, several?) => (random) => {
  const graph = randomGraph(random, family, random.between(...sizes));
  return { graph, effect: randomEffect(random, graph, several), random };
};

export const candidates = (graph, { exposures, outcomes }) =>
  subsets(graph.nodes.filter((v) => ![...exposures, ...outcomes, ...graph.selection].includes(v)));

export function withRoles(block, { exposures, outcomes, adjusted }) {
  const roles = Object.entries({ exposure: exposures, outcome: outcomes, adjusted })
    .flatMap(([role, nodes]) => nodes.map((v) => `${role} ${v}`))
    .join('; ');
  return block.replace(/}\s*$/, `\n${roles}\n}`);
}

export const loadWithRoles = (block, effect) => load(withRoles(block, effect));

export const magBlock = (mag) => ({ block: toText(mag, 'G', 'mag'), members: [mag] });

/** The DAG's class, with each further arrow of the DAG given with the chance `known`. */
export function cpdagBlock(dag, random, known) {
  const shared = sharedArrows(dagsWithPattern(dag)).edges;
  const edges = dag.edges.map(([a, , b]) => {
    const isShared = shared.some(([from, kind, to]) => from === a && to === b && kind === '->');
    return [a, isShared || random.chance(known) ? '->' : '--', b];
  });
  return {
    block: toText({ ...dag, edges }, 'G', 'cpdag'),
    members: consistentExtensions({ ...dag, edges }).map((member) => ({ ...dag, edges: member.edges })),
  };
}

/** The same for a MAG's class and marks. The members are those without selection. */
export function pagBlock(mag, random, known) {
  const mags = equivalentMags(mag);
  const own = marksOf(mag);
  const marks = Object.fromEntries(
    Object.entries(sharedMarks(mags)).map(([end, mark]) => [end, random.chance(known) ? own[end] : mark]),
  );
  const edges = mag.edges.map(([a, , b]) => {
    const arrow = `${marks[`${b} ${a}`].replace('>', '<')}-${marks[`${a} ${b}`]}`;
    return `${a} ${arrow} ${b}`;
  });
  const members = mags
    .filter(isAdmg)
    .filter((each) => Object.entries(marksOf(each)).every(([end, mark]) => [mark, 'o'].includes(marks[end])));
  return { block: `pag G { ${[...mag.nodes, ...edges].join('; ')} }`, members, marks };
}
