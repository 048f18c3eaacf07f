import type { Analysis } from '../../analysis/analysis';
import type { Role } from '../../model/model';
import { graphsWith, type Occurrence, occurrences } from '../../model/names/occurrences';
import type { Span } from '../../syntax/diagnostic';

export type NameKind = Exclude<Role, 'untargetable'> | 'node' | 'graph' | 'setting' | 'experiment';

export interface ColouredName {
  readonly span: Span;
  readonly kind: NameKind;
}

/** The names that meet `range`, in source order. */
export const colouredNames = ({ model }: Analysis, range: Span): ColouredName[] =>
  occurrences(model, ({ start, end }) => start < range.end && range.start < end, range).flatMap((name) => {
    const kind = kindOf(name);
    return kind ? { span: name.word, kind } : [];
  });

/** A node has the colour of its first role that has one, wherever it is written. Where its graphs disagree, it is a plain node. */
function kindOf(name: Occurrence): NameKind | undefined {
  if (name.kind !== 'node') return name.kind === 'alias' ? 'experiment' : name.kind;
  const kinds = graphsWith(name).map(
    (graph) =>
      graph.rolesOf(graph.structure.indexOf(name.word.text)).find((role) => role !== 'untargetable') ??
      'node',
  );
  return kinds.every((kind) => kind === kinds[0]) ? kinds.at(0) : 'node';
}
