import { type None, none } from '../../base/none';
import { writeCgraph } from '../../formats/cgraph';
import { applyEdits } from '../../model/edits/apply';
import { targetOf } from '../../model/experiments/experiments';
import { directionLine, LAYOUT_KEYS } from '../../model/layouts/layouts';
import type { DeclaredGraph, Model } from '../../model/model';
import { show } from '../../model/report';
import { lineEndOf } from '../../syntax/text/lines';
import { formatName } from '../../syntax/text/names';
import { declaredData } from '../../analysis/graph-data';

/** The document with a block in the place of each `from` statement. It needs no file but those of `data`. */
export function inlineGraphs(model: Model): string | None {
  const starts = new Set(
    model.tree.items.flatMap((item) => (item.kind === 'block' && item.header.from ? item.start : [])),
  );
  const graphs = model.graphs.filter(({ span }) => starts.has(span.start));
  const broken = graphs.find((graph) => graph.broken);
  if (broken) return none(`${show(broken.name)} has an error`);
  const lineEnd = lineEndOf(model.text);
  const edits = graphs.map((graph) => ({
    span: graph.span,
    text: written(model, graph).trimEnd().replaceAll('\n', lineEnd),
  }));
  return applyEdits(model.text, edits)!;
}

function written({ layouts }: Model, graph: DeclaredGraph): string {
  const data = declaredData(graph);
  // What this document's layouts say stays in them.
  const nodes = data.nodes.map((node) => {
    const own = LAYOUT_KEYS.filter((key) => layouts.placing(graph, node.name, key)?.block);
    const kept = Object.entries(node.attributes ?? {}).filter(([key]) => !own.some((each) => each === key));
    return { ...node, attributes: kept.length > 0 ? Object.fromEntries(kept) : undefined };
  });
  const direction = layouts.blocksOf(graph).some(directionLine) ? undefined : data.direction;
  const experiments = graph.experiments.map((each) => ({
    target: [...targetOf(each)],
    perfect: each.perfect,
    alias: each.alias?.name,
    cost: each.cost,
  }));
  const text = writeCgraph({ ...data, nodes, direction, experiments });
  // The nodes come first, since their order decides which witness is given.
  const names = nodes.map(({ name }) => `  ${formatName(name)}\n`).join('');
  return `${graph.kind} ${formatName(graph.name)} {\n${names}${text.slice(text.indexOf('\n') + 1)}`;
}
