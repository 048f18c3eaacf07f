import type { Fix } from '../../syntax/diagnostic';
import { formatName } from '../../syntax/text/names';
import type { BuiltGraph } from './declared-graph';
import { addToGraph } from '../edits/edits';
import type { ParsedText } from '../edits/layout';
import { nodeWords, respell, stem } from './likely-typo';
import { removeFromList } from '../edits/list-edits';
import { type Report, show } from '../report';
import { MAIN } from './sources';

/** A name that a graph brings in by a role alone. The graphs that inherit it share this. */
interface Suspect {
  readonly name: string;
  readonly origin: BuiltGraph;
  /** A graph that extends its origin gives it an edge, or declares it. */
  confirmed: boolean;
  reported: boolean;
  /** A node with a like name, other than one of the same numbered series. */
  meant?: string;
}

/**
 * `exposure smokng` makes a new node without edges, whose effect needs no adjustment. Each graph comes after the one
 * that it extends. The `strays` of `main` have a warning already.
 */
export function checkRoleOnly(
  file: ParsedText,
  graphs: readonly BuiltGraph[],
  strays: ReadonlySet<string>,
  report: Report,
): void {
  for (const [graph, suspects] of suspectsIn(graphs)) {
    // Without any edge, no answer depends on which node has the role.
    if (graph.unread || graph.contents.writtenEdges === 0) continue;
    const declared = graph.structure.names.filter((name) => !suspects.has(name));
    for (const suspect of suspects.values()) {
      const { name, origin, confirmed } = suspect;
      const [role] = graph.rolesOf(graph.structure.indexOf(name));
      if (confirmed || role === undefined || (origin.name === MAIN && strays.has(name))) continue;
      const fault = `${show(name)} has the role ${role} but no edge`;
      if (!suspect.reported) {
        const nearest = report.speller.nearest(name, declared);
        if (nearest !== undefined && stem(nearest) !== stem(name)) suspect.meant = nearest;
        warn(file, graph, suspect, fault, report);
      }
      graph.slip ??=
        suspect.meant === undefined
          ? `${fault}, so correct the name, or also write it alone on a line`
          : `${show(name)} has no edge, and may be a slip for ${show(suspect.meant)}`;
      suspect.reported = true;
    }
  }
}

function suspectsIn(graphs: readonly BuiltGraph[]): Map<BuiltGraph, Map<string, Suspect>> {
  const found = new Map<BuiltGraph, Map<string, Suspect>>();
  for (const graph of graphs) {
    // A graph with an error in what it inherits may have none of it, however much that is.
    const inherited = graph.parent && graph.unread !== 'all' ? found.get(graph.parent) : undefined;
    for (const suspect of inherited?.values() ?? [])
      suspect.confirmed ||= !graph.roleOnly.has(suspect.name) && graph.mayHave(suspect.name);
    if (graph.roleOnly.size === 0) continue;
    const suspects = new Map<string, Suspect>();
    for (const name of graph.roleOnly)
      suspects.set(name, inherited?.get(name) ?? { name, origin: graph, confirmed: false, reported: false });
    found.set(graph, suspects);
  }
  return found;
}

function warn(file: ParsedText, graph: BuiltGraph, suspect: Suspect, fault: string, report: Report): void {
  const { name, origin, meant } = suspect;
  const fixes = (): Fix[] => {
    const { statements } = origin.source.body;
    const mentions = statements.flatMap(nodeWords).filter(({ text }) => text === name);
    const removals = mentions.flatMap((word) => removeFromList(file, word));
    return [
      ...(meant === undefined ? [] : [respell(statements, name, meant)]),
      { title: `Remove ${show(name)} and its role`, edits: removals.flatMap(({ edits }) => edits) },
      {
        title: `Declare ${show(name)} as a node without edges`,
        edits: addToGraph(file, origin, [formatName(name)]),
      },
    ];
  };
  const message = meant === undefined ? fault : `${fault}; did you mean ${show(meant)}?`;
  report.warning('role-only-name', graph.nodeSpan(graph.structure.indexOf(name)), message, {
    hint: 'Questions about effects have no answer until the name is corrected, or also written alone on a line, with no role.',
    fixes,
  });
}
