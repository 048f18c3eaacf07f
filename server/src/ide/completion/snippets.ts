import type { DeclaredGraph } from '../../model/model';
import { formatName } from '../../syntax/text/names';
import { CLAIM_FORMS, type Offer } from './offers';

const snippet = (label: string, detail: string, text: string): Offer => ({
  kind: 'snippet',
  label,
  detail,
  text,
});

const escaped = (name: string): string => formatName(name).replace(/[$}\\]/g, '\\$&');

export const EXPERIMENT = snippet('intervene <…>', 'an experiment', 'intervene <$1>');

/** Their placeholders are the file's own graphs, where it has them. */
export function topLevelSnippets(graphs: readonly DeclaredGraph[]): Offer[] {
  const taken = new Set(graphs.map(({ name }) => name));
  const fresh = (stem: string): string => {
    let name = stem;
    for (let i = 2; taken.has(name); i++) name = stem + i;
    return name;
  };
  const first = escaped(graphs.at(0)?.name ?? 'G');
  const names: Record<string, string> = { G: first, H: escaped(graphs.at(1)?.name ?? 'H') };
  const withPlaceholders = (form: string): string => {
    let stop = 0;
    return form.replace(/\b[GH]\b|\[(\w+)\]|…/g, (part, name?: string) =>
      part === '…' ? `$${++stop}` : `\${${++stop}:${name ?? names[part]}}`,
    );
  };
  const claims = Object.values(CLAIM_FORMS).flatMap(({ snippets }) => Object.entries(snippets));
  return [
    snippet('graph … { }', 'a new graph', `graph \${1:${fresh('G')}} {\n\t$0\n}`),
    snippet(
      'graph … extends … { }',
      'a rival to a graph',
      `graph \${1:${fresh('Rival')}} extends \${2:${first}} {\n\t$0\n}`,
    ),
    snippet('setting … { }', 'a list of experiments', 'setting ${1:Trial} {\n\tintervene <$2>$0\n}'),
    EXPERIMENT,
    ...['check', 'assert'].flatMap((word) =>
      claims.map(([detail, form]) =>
        snippet(`${word} ${form.replace(/[[\]]/g, '')}`, detail, `${word} ${withPlaceholders(form)}`),
      ),
    ),
  ];
}
