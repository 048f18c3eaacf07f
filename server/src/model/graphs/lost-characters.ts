import type { DeclaredGraph } from '../model';
import { type Report, show } from '../report';

const REPLACEMENT = '\uFFFD';

/** A decoder puts U+FFFD for every byte that is not UTF-8, which merges names. Such a file is still valid text. */
export function checkLostCharacters(text: string, graphs: readonly DeclaredGraph[], report: Report): void {
  if (!text.includes(REPLACEMENT)) return;
  const seen = new Set<string>();
  for (const graph of graphs)
    graph.structure.names.forEach((name, node) => {
      if (!name.includes(REPLACEMENT) || seen.has(name)) return;
      seen.add(name);
      report.warning(
        'lost-character',
        graph.nodeSpan(node),
        `${show(name)} has lost a character, so it may stand for several nodes: the file was not saved as UTF-8`,
        { hint: 'Reopen the file in its own encoding, such as Windows 1252, before you save it as UTF-8.' },
      );
    });
}
