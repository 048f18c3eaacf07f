// The analysis turns the model's questions into answers, by name, and caches them for one version of a document. compare/
// has pairs of graphs, classes/ their equivalence classes, effect/ causal effects, and queries/ the lists and views.
import { Job } from '../base/job';
import { JobCache } from '../base/job-cache';
import { memo } from '../base/memo';
import { buildModel } from '../model/build';
import { overShared } from '../model/claims/shared-nodes';
import type { Files } from '../model/files/files';
import type { Claim, DeclaredGraph, Family, Model } from '../model/model';
import type { Diagnostic } from '../syntax/diagnostic';
import type { Answer } from './claims/answer';
import { answerClaim } from './claims/claims';
import { comparableGroups, type NearMiss, nearMisses } from './compare/comparable';
import { type Comparisons, listComparisons } from './compare/comparisons';
import { assertion } from './diagnostics/assertion';
import { dataDiagnostics } from './diagnostics/data';
import { graphDiagnostics } from './diagnostics/graph-diagnostics';
import { anyMember } from './classes/member';
import { pairJob, type PairVerdict } from './compare/pair';

/**
 * All that is known about one version of a document. Nothing is worked out until it is asked for, and whatever an
 * edit left alone is taken over from `previous`. So is the snapshot of other files, unless `files` is given.
 */
export class Analysis {
  readonly model: Model;
  readonly jobs: JobCache;
  readonly answer = memo((claim: Claim): Job<Answer> => new Job(answerClaim(claim, this)));
  private groups?: readonly (readonly DeclaredGraph[])[];
  private compared?: Comparisons;
  private misses?: ReadonlyMap<DeclaredGraph, NearMiss>;
  private found?: readonly Diagnostic[];
  private dataCheck?: Job<Diagnostic[]>;

  constructor(text: string, previous?: Analysis, files?: Files) {
    this.model = buildModel(text, previous?.model, files);
    this.jobs = new JobCache(previous?.jobs);
  }

  /** Over the nodes that they share. The graphs must be free of errors, and the family must fit both. */
  compare(left: DeclaredGraph, right: DeclaredGraph, family: Family): Job<PairVerdict> {
    return pairJob(this.jobs, [overShared(left, right), overShared(right, left)], family);
  }

  /** How the graphs without errors compare, unasked. */
  comparisons(): Comparisons {
    return (this.compared ??= listComparisons(this.model, this.comparable(), this.jobs));
  }

  nearMiss(graph: DeclaredGraph): NearMiss | undefined {
    return (this.misses ??= nearMisses(this.comparable())).get(graph);
  }

  /** The jobs on which `diagnostics` still waits. */
  pendingAssertions(): Job<unknown>[] {
    const assertions = this.model.claims.filter(({ keyword }) => keyword === 'assert');
    const data = this.model.data.sources.length > 0 ? [this.checkData()] : [];
    return [...data, ...assertions.map((claim) => this.answer(claim))].filter((job) => !job.done);
  }

  /** Reads the tables, and finds what is wrong with them. `diagnostics` has its result once it is done. */
  checkData(): Job<Diagnostic[]> {
    return (this.dataCheck ??= new Job(dataDiagnostics(this.model)));
  }

  /** In source order. An assertion counts once its job is done, and until then has the answer `unfinished`. */
  diagnostics(unfinished?: Answer): Diagnostic[] {
    this.found ??= graphDiagnostics(this.model, this.comparisons().items);
    const assertions = this.model.claims.flatMap((claim) =>
      assertion(claim, this.answer(claim).result ?? unfinished),
    );
    return [...this.model.diagnostics, ...this.found, ...(this.dataCheck?.result ?? []), ...assertions].sort(
      (a, b) => a.span.start - b.span.start,
    );
  }

  /** A `cpdag` or `pag` takes part through a member. */
  comparable(): readonly (readonly DeclaredGraph[])[] {
    return (this.groups ??= comparableGroups(
      this.model.graphs
        .filter(({ broken, structure }) => !broken && structure.graph.size > 0)
        .map(anyMember)
        .filter((graph): graph is DeclaredGraph => !('reason' in graph)),
    ));
  }
}
