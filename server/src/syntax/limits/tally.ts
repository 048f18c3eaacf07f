import type { Diagnostic, Span } from '../diagnostic';
import { limitError, LIMITS } from './limits';
import type { Block, Declaration, Header, Statement } from '../tree';
import { isClaim, mentionsIn, spanOf, widthOf } from '../tree';

const COUNTED = {
  graphs: 'named graphs in a file',
  settings: 'settings in a file',
  layouts: 'layouts in a file',
  claims: 'claims in a file',
  experiments: 'experiments in one list',
  nodes: 'nodes in a graph',
  selfLoops: 'self-loops in a graph',
} as const;

/** What one block holds, or the top level. */
class Scope {
  experiments = 0;
  selfLoops = 0;
  mentions = 0;
  readonly nodes = new Set<string>();
  /** How many of the items have given their names to `nodes`. */
  seen = 0;

  constructor(readonly items: readonly (Block | Statement)[]) {}
}

/** Counts what is written while it is read, so that reading can stop at a limit. The model counts what it expands to. */
export class Tally {
  /** The first limit that was passed. */
  refusal: Diagnostic | undefined;
  private graphs = 0;
  private settings = 0;
  private layouts = 0;
  private claims = 0;
  private readonly top: Scope;
  private scope: Scope;

  /** The tally looks back at the lists that it is given, as the parser fills them. */
  constructor(items: readonly (Block | Statement)[]) {
    this.scope = this.top = new Scope(items);
  }

  /** Goes into a block, or back to the top level. */
  enter(statements: readonly Statement[] | undefined): void {
    this.scope = statements ? new Scope(statements) : this.top;
  }

  count(line: Header | Statement): void {
    if (line.kind === 'header') {
      if (line.keyword.text === 'setting') this.check('settings', ++this.settings, line);
      else if (line.name) this.check('graphs', ++this.graphs, line.name);
    } else if (line.kind === 'declaration') {
      if (!line.remove) this.countDeclaration(line);
    } else if (line.kind === 'intervention') {
      for (const { target } of line.remove ? [] : line.experiments)
        if (target.names.length > 0) this.check('experiments', ++this.scope.experiments, target);
    } else if (isClaim(line)) this.check('claims', ++this.claims, line);
  }

  countLayout(header: Span): void {
    this.check('layouts', ++this.layouts, header);
  }

  private countDeclaration({ first, links }: Declaration): void {
    const { scope } = this;
    let left = first;
    scope.mentions += widthOf(first);
    for (const { operand } of links) {
      scope.mentions += widthOf(operand);
      if ('text' in left && 'text' in operand && left.text === operand.text)
        this.check('selfLoops', ++scope.selfLoops, operand);
      left = operand;
    }
    // Telling names apart takes time, so it waits until there could be too many.
    while (scope.mentions > LIMITS.nodes && scope.seen < scope.items.length) {
      const item = scope.items[scope.seen++];
      if (item.kind !== 'declaration' || item.remove) continue;
      for (const word of mentionsIn(item)) this.check('nodes', scope.nodes.add(word.text).size, word);
    }
  }

  private check(what: keyof typeof COUNTED, count: number, span: Span): void {
    if (count > LIMITS[what]) this.refusal ??= limitError(spanOf(span), LIMITS[what], COUNTED[what]);
  }
}
