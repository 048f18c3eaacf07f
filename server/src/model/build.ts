/**
 * model/ turns the syntax tree into what a file means: its graphs, experiments and claims, with names resolved and
 * spans kept. This file runs those steps in order, and model.ts has the types of the result.
 */
import { parse } from '../syntax/parse';
import { ClaimResolver } from './claims/claims';
import { buildData } from './data/data';
import { checkList, readIntervention } from './experiments/experiments';
import { FileReader, NO_FILES } from './files/files';
import { OriginReader } from './files/origins';
import { readNamedFiles } from './files/statements';
import { buildGraphs } from './graphs/graphs';
import { checkLostCharacters } from './graphs/lost-characters';
import { FileLayouts } from './layouts/layouts';
import { checkLeftovers } from './layouts/leftovers';
import type { Model } from './model';
import { Report } from './report';
import { buildSettings, checkTopLevel } from './experiments/shared-experiments';
import { sortSources } from './graphs/sources';

/** A graph that is unchanged since `previous` keeps its `structure`, and with it every analysis of it. */
export function buildModel(
  text: string,
  previous?: Model,
  files = previous?.files ?? NO_FILES,
  chain: readonly string[] = [],
): Model {
  const tree = parse(text, previous);
  const report = new Report();
  const reader = new FileReader(files, report, chain);
  const namedFiles = readNamedFiles(tree, reader);
  const sources = sortSources(text, tree, report);

  const origins = new OriginReader(reader, report, buildModel);
  for (const source of sources.graphs) if (source.from) source.origin = origins.read(source, source.from);

  let errors = report.errors;
  const experiments = checkList(
    sources.interventions.flatMap((each) => readIntervention(each, report)),
    report,
  );
  const unreadable = sources.lostExperiment || report.errors > errors;

  const graphs = buildGraphs({ text, tree }, sources.graphs, previous?.graphs ?? [], report);

  errors = report.errors;
  // In a file of data alone, experiments only label rows.
  if (graphs.length > 0 || sources.data.length === 0) checkTopLevel(experiments, graphs, report);
  const brokenExperiments = report.errors > errors || unreadable;
  const settings = buildSettings(sources.settings, graphs, tree.truncated, report);

  checkLostCharacters(text, graphs, report);

  const named = { text, tree, namedFiles, graphs, experiments, brokenExperiments, settings };
  const declared = { ...named, data: buildData(sources.data, named, report) };
  const resolver = new ClaimResolver(declared, report);
  const claims = sources.claims.map((claim) => resolver.resolve(claim));
  const layouts = new FileLayouts(tree.layouts, graphs);
  for (const graph of graphs) graph.layouts = layouts;
  checkLeftovers({ text, tree }, graphs, report);
  const diagnostics = tree.diagnostics
    .concat(report.diagnostics, report.overflow ?? [])
    .sort((a, b) => a.span.start - b.span.start);
  return {
    ...declared,
    layouts,
    files,
    wantedFiles: reader.wanted,
    underLists: resolver.underLists,
    claims,
    diagnostics,
  };
}
