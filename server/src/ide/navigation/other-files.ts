// Links to the files that a document names, and definitions in them.
import { originOf, originOfNode } from '../../model/files/origin-of';
import { resolvePath } from '../../model/files/paths';
import type { Model, Origin } from '../../model/model';
import { fileKey } from '../../protocol/files';
import type { Span } from '../../syntax/diagnostic';
import { touches } from '../../syntax/tree';
import { nameAt } from './navigation';

export interface FilePlace {
  /** Absolute, or relative to the document's folder. */
  readonly path: string;
  /** A span of `text`, which is empty where only the file is known. */
  readonly text: string;
  readonly span: Span;
}

const startOf = (path: string): FilePlace => ({ path, text: '', span: { start: 0, end: 0 } });

/** An import has no spans of the file that it was made from. */
const placeIn = ({ path, model, format }: Origin, span: Span): FilePlace =>
  format ? startOf(path) : { path, text: model.text, span };

/** Each path whose file could be read, whether or not a graph could be read from it. */
export function fileLinks(model: Model): { span: Span; path: string }[] {
  return model.wantedFiles.filter(
    (file) =>
      model.files.get(fileKey(file))?.kind === 'text' &&
      file.path === resolvePath(model.text.slice(file.span.start + 1, file.span.end - 1)),
  );
}

export function definitionsElsewhere(model: Model, offset: number): FilePlace[] {
  const cursor = { start: offset, end: offset };
  const origin = model.graphs.find(
    (graph) => graph.origin && [graph.origin.span, graph.nameSpan].some((span) => touches(span, cursor)),
  )?.origin;
  if (origin) return [placeIn(origin, origin.graph.nameSpan)];
  const link = fileLinks(model).find(({ span }) => touches(span, cursor));
  if (link) return [startOf(link.path)];

  const here = nameAt(model, offset);
  if (here?.kind === 'alias' && here.owner === 'file')
    return model.graphs.flatMap(({ origin }) => (origin ? experimentIn(origin, here.word.text) : []));
  if (here?.kind !== 'node') return [];
  const origins = new Set(here.graphs.flatMap((graph) => originOfNode(graph, here.word.text) ?? []));
  return [...origins].map((each) => nodeIn(each, here.word.text));
}

function nodeIn(origin: Origin, name: string): FilePlace {
  const { graph } = origin;
  const further = originOfNode(graph, name);
  return further ? nodeIn(further, name) : placeIn(origin, graph.nodeSpan(graph.structure.indexOf(name)));
}

function experimentIn(origin: Origin, name: string): FilePlace[] {
  const { graph, model } = origin;
  const alias = [...graph.experiments, ...model.experiments].find((each) => each.alias?.name === name)?.alias;
  const further = originOf(graph);
  if (further && alias?.span === further.span) return experimentIn(further, name);
  return alias ? [placeIn(origin, alias.span)] : [];
}
