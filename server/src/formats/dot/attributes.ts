import { coordinatesOf } from '../../syntax/text/position';

/** The attributes that carry what DOT has no word for. */
export const OWN = {
  prefix: 'cgraph_',
  kind: 'cgraph_kind',
  roles: 'cgraph_roles',
  name: 'cgraph_name',
  /** Before a user's key that would otherwise mean something to Graphviz or to the reader. */
  attribute: 'cgraph_attribute_',
} as const;

/** They decide an edge's marks, or which edge is meant. */
export const STRUCTURAL: ReadonlySet<string> = new Set(['dir', 'arrowhead', 'arrowtail', 'key']);

/** Graphviz's attributes of nodes and edges that are only about the picture. */
export const STYLING: ReadonlySet<string> = new Set(
  `URL _draw_ _hdraw_ _hldraw_ _ldraw_ _tdraw_ _tldraw_ area arrowsize class color colorscheme constraint
  decorate distortion edgeURL edgehref edgetarget edgetooltip fillcolor fixedsize fontcolor fontname fontsize
  gradientangle group headURL head_lp headclip headhref headlabel headport headtarget headtooltip height href
  id image imagepos imagescale labelURL labelangle labeldistance labelfloat labelfontcolor labelfontname
  labelfontsize labelhref labelloc labeltarget labeltooltip layer len lhead lp ltail margin minlen nojustify
  ordering orientation penwidth peripheries pin pos rects regular root samehead sametail samplepoints shape
  shapefile showboxes sides skew sortv style tailURL tail_lp tailclip tailhref taillabel tailport tailtarget
  tailtooltip target tooltip vertices width xlabel xlp z`.split(/\s+/),
);

/** Graphviz's y grows upwards, and ours downwards. Nothing, if the text is not a position. */
export function flipPosition(pos: string): string | undefined {
  const parts = coordinatesOf(pos.replace(/[[\]]/g, ' '))?.map(Number);
  return parts && `${parts[0]},${-parts[1]}`;
}
