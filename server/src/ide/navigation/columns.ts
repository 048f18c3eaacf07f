// A rename changes no table, so it must leave each node its column and each experiment its rows.
import { fileName, readSources, type ReadSource } from '../../analysis/data/dataset';
import { findColumn } from '../../analysis/data/tables';
import { finish } from '../../base/search';
import { asksData } from '../../model/data/claims';
import { columnOf } from '../../model/data/data';
import { addToGraph } from '../../model/edits/edits';
import type { DeclaredGraph, Model } from '../../model/model';
import { graphsWith, type Occurrence } from '../../model/names/occurrences';
import { show } from '../../model/report';
import { termsOf } from '../../syntax/claim-parts';
import type { Edit } from '../../syntax/diagnostic';
import { formatName, quote } from '../../syntax/text/names';

const sourcesOf = (model: Model): ReadSource[] => finish(readSources(model).wait());

const losesColumn = ({ table }: ReadSource, old: string, name: string): boolean =>
  table !== undefined && ![-1, findColumn(table, name)].includes(findColumn(table, old));

/** Gives a node that takes its column by name a `column`. A table that cannot be read may have that column. */
export function keepColumn(model: Model, all: readonly Occurrence[], name: string): Edit[] {
  if (model.data.sources.length === 0 || all[0].kind !== 'node') return [];
  const old = all[0].word.text;
  const read = sourcesOf(model).filter(({ table }) => table);
  if (read.length === model.data.sources.length && !read.some((each) => losesColumn(each, old, name)))
    return [];
  const byName = (graph: DeclaredGraph): boolean => {
    const node = graph.structure.indexOf(old);
    return node >= 0 && columnOf(graph, node).column === undefined;
  };
  const inherits = (graph: DeclaredGraph): boolean => {
    const { start } = graph.nodeSpan(graph.structure.indexOf(old));
    const { parent } = graph;
    return !!parent && byName(parent) && parent.nodeSpan(parent.structure.indexOf(old)).start === start;
  };
  return [...new Set(all.flatMap((each) => (each.kind === 'node' ? graphsWith(each) : [])))]
    .filter((graph) => byName(graph) && !inherits(graph))
    .flatMap((graph) => addToGraph(model, graph, [`${formatName(name)} [column = ${quote(old)}]`]));
}

/** Why the data stand in the way of a rename, if they do. */
export function usedInData(before: Model, after: Model, here: Occurrence, name: string): string | undefined {
  if (before.data.sources.length === 0 || (here.kind !== 'node' && here.kind !== 'alias')) return undefined;
  const old = here.word.text;
  if (before.data.experiments.length > 0 && before.data.sources.some(({ file }) => !file.content))
    return 'The data are still being read, and may use this name. Try again in a moment.';
  const renamed = sourcesOf(after);
  for (const [index, source] of sourcesOf(before).entries()) {
    const [file, rest] = [
      fileName(source.source),
      'that marks the rows of an experiment. Change it there first.',
    ];
    if (here.kind === 'alias' && losesColumn(source, old, name))
      return `${show(old)} is a column of ${file} ${rest}`;
    const [was, now] = [source.rows, renamed[index]?.rows];
    if (was.kind !== 'marked' || now?.kind !== 'marked') continue;
    const known = new Set(was.unnamed.map(({ value }) => value));
    const lost = now.unnamed.find(({ value }) => !known.has(value));
    if (lost) return `${show(lost.value)} is a value in ${file} ${rest}`;
  }
  const isAsked = before.tree.items.some(
    (item) =>
      item.kind === 'claim' &&
      asksData(item, before.graphs) &&
      termsOf(item.body).some((term) => 'text' in term && term.text === name),
  );
  const takesOver = here.kind === 'alias' || sourcesOf(before).some((each) => losesColumn(each, old, name));
  return isAsked && takesOver ? `A claim about the data already uses ${show(name)} for a column.` : undefined;
}
