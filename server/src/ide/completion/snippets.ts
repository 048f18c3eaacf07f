import type { DeclaredGraph } from '../../model/model';
import { formatName } from '../../syntax/text/names';
import type { Offer } from './offers';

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
  const [left, right] = [`\${1:${first}}`, `\${2:${escaped(graphs.at(1)?.name ?? 'H')}}`];
  return [
    snippet('graph … { }', 'a new graph', `graph \${1:${fresh('G')}} {\n\t$0\n}`),
    snippet(
      'graph … extends … { }',
      'a rival to a graph',
      `graph \${1:${fresh('Rival')}} extends \${2:${first}} {\n\t$0\n}`,
    ),
    snippet('setting … { }', 'a list of experiments', 'setting ${1:Trial} {\n\tintervene <$2>$0\n}'),
    EXPERIMENT,
    ...['check', 'assert'].flatMap((word) => [
      snippet(`${word} G ~ H`, 'equivalence', `${word} ${left} ~ ${right}`),
      snippet(
        `${word} G ~ H under <…>`,
        'equivalence under experiments',
        `${word} ${left} ~ ${right} under <$3>`,
      ),
      snippet(`${word} G imap H`, 'I-map', `${word} ${left} imap ${right}`),
      snippet(`${word} G minimal imap H`, 'minimal I-map', `${word} ${left} minimal imap ${right}`),
      snippet(`${word} G: a _||_ b | c`, 'separation', `${word} ${left}: \${2:a} _||_ \${3:b} | \${4:c}`),
      snippet(`${word} G: invariant b | c`, 'invariance', `${word} ${left}: invariant \${2:b} | \${3:c}`),
      snippet(
        `${word} G: adjust {z} for x -> y`,
        'adjustment',
        `${word} ${left}: adjust {\${2:z}} for \${3:x} -> \${4:y}`,
      ),
      snippet(`${word} G is dag`, 'class of a graph', `${word} ${left} is \${2:dag}`),
    ]),
  ];
}
