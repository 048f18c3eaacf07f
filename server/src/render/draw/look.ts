/** What a node's or an edge's attributes say about its look. A value that is not known is ignored. */
import { hexColour } from '../../base/colour';
import type { EdgeData, NodeData } from '../../protocol/protocol';

const colourOf = (text?: string): string | undefined => (text === undefined ? undefined : hexColour(text));

/** The colour of a node's outline, or of an edge. */
export const strokeOf = ({ attributes }: NodeData | EdgeData): string | undefined =>
  colourOf(attributes?.color ?? attributes?.colour);

export const fillOf = ({ attributes }: NodeData): string | undefined => colourOf(attributes?.fill);

/** A role that is told by the outline keeps it. */
export function shapeOf({ attributes, roles }: NodeData): 'box' | 'none' | undefined {
  const shape = attributes?.shape;
  if (roles.includes('selection')) return undefined;
  return shape === 'box' || (shape === 'none' && !roles.includes('latent')) ? shape : undefined;
}

export function dashOf({ attributes }: EdgeData): 'dashed' | 'dotted' | undefined {
  const style = attributes?.style;
  return style === 'dashed' || style === 'dotted' ? style : undefined;
}

/** Such an edge ends in a bar. */
export const inhibits = ({ kind, attributes }: EdgeData): boolean =>
  kind === '->' && attributes?.sign === '-';
