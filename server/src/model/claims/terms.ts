import { SELECTION } from '../../graph/mixed-graph';
import { type Group, spanOf, type TermSyntax } from '../../syntax/tree';
import { checkTarget, canTarget, keyOf, mentionOf, showTarget, targetKey } from '../experiments/experiments';
import type { DeclaredGraph, Family, Term } from '../model';
import { omegaNodes, omegasByTarget } from '../experiments/omega';
import { type Report, show } from '../report';

/** Resolves the names and targets of one claim to nodes of its I-graph. */
export class Terms {
  constructor(
    private readonly graph: DeclaredGraph,
    private readonly family: Family,
    private readonly report: Report,
  ) {}

  term(syntax: TermSyntax): Term | undefined {
    const { graph, family, report } = this;
    const span = spanOf(syntax);
    if ('text' in syntax) {
      const node = graph.structure.indexOf(syntax.text);
      if (node >= 0) return { kind: 'node', index: node, span };
      const index = this.aliased(syntax.text);
      if (index !== undefined) return { kind: 'omega', index, span };
      const message = `${show(graph.name)} has no node ${show(syntax.text)}`;
      report.unknown('unknown-node', syntax, message, this.names());
      return undefined;
    }
    const names = syntax.target.names.map(({ text }) => text);
    const positions = omegasByTarget(family).get(targetKey(names)) ?? [];
    const ordinal = syntax.ordinal?.text ?? '1';
    const index = /^\d+$/.test(ordinal) ? positions[Number(ordinal) - 1] : undefined;
    if (index !== undefined) return { kind: 'omega', index, span };
    const target = showTarget(names);
    if (names.length === 0) {
      report.error('unknown-node', span, '<> is the observational regime, which has no node in the I-graph');
    } else if (positions.length > 0) {
      const count = positions.length === 1 ? 'is only one node' : `are ${positions.length} nodes`;
      const message = `there ${count} with the target ${target}, so there is no @${show(ordinal)}`;
      report.error('unknown-node', span, message);
    } else if (names.every((name) => canTarget(graph, name))) {
      report.error('unknown-node', span, `no experiment of this claim has the target ${target}`, {
        hint: `Declare it with intervene ${target}, or list it after under.`,
      });
    } else {
      for (const word of syntax.target.names) checkTarget(graph, mentionOf(word), report);
    }
    return undefined;
  }

  /** Each distinct term once. */
  list(items: readonly TermSyntax[] = []): Term[] {
    const terms = new Map<number, Term>();
    for (const item of items) {
      const term = this.term(item);
      if (term && !terms.has(idOf(term))) terms.set(idOf(term), term);
    }
    return [...terms.values()];
  }

  /** A list that the claim is about, which must hold something that can vary. */
  subject(group: Group<TermSyntax>): Term[] {
    if (group.items.length === 0) this.report.error('syntax', group, 'this set needs at least one node');
    const terms = this.list(group.items);
    for (const term of terms) {
      if (term.kind !== 'node' || this.graph.structure.graph.status[term.index] !== SELECTION) continue;
      const message = `${this.nameOf(term)} is a selection node, so it can only be a condition`;
      const hint = 'A selection node is always conditioned on.';
      this.report.error('selection-in-claim', term.span, message, { hint });
    }
    return terms;
  }

  /** The nodes among the terms, in a place where an experiment cannot stand. */
  nodes(terms: readonly Term[]): number[] {
    for (const term of terms) {
      if (term.kind === 'omega')
        this.report.error('syntax', term.span, 'expected a node of the graph here, not an experiment');
    }
    return terms.map(({ index }) => index);
  }

  checkDisjoint(...lists: (readonly Term[])[]): void {
    const seen = new Map<number, Term>();
    for (const term of lists.flat()) {
      const first = seen.get(idOf(term));
      seen.set(idOf(term), first ?? term);
      if (!first) continue;
      this.report.error(
        'overlapping-sets',
        term.span,
        `${this.nameOf(term)} is in two of this claim's sets`,
        {
          hint: 'The sets of a claim must have no node in common.',
          related: [{ span: first.span, message: 'it is also here' }],
        },
      );
    }
  }

  private nameOf({ kind, index }: Term): string {
    return kind === 'node' ? show(this.graph.structure.names[index]) : omegaNodes(this.family)[index].name;
  }

  /** Under `controlled`, experiments with one target share a node. */
  private aliased(name: string): number | undefined {
    const { experiments, mode } = this.family;
    const index = experiments.findIndex(({ alias }) => alias?.name === name);
    if (index < 0) return undefined;
    return mode === 'controlled' ? omegasByTarget(this.family).get(keyOf(experiments[index]))?.[0] : index;
  }

  private *names(): Iterable<string> {
    for (const { alias } of this.family.experiments) if (alias) yield alias.name;
    yield* this.graph.structure.names;
  }
}

const idOf = ({ kind, index }: Term): number => (kind === 'node' ? index : -1 - index);
