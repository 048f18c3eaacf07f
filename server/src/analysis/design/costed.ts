/** An experiment of a plan. */
export interface PlannedExperiment {
  readonly target: readonly string[];
  readonly perfect: boolean;
  readonly cost: number;
  /** Its `as` name in the menu. */
  readonly name?: string;
  /** The target, if that is one node. */
  readonly node?: string;
  /** Each graph's own target, by graph name, where they disagree. `target` is then the menu's. */
  readonly targets?: Readonly<Record<string, readonly string[]>>;
}

/** What every plan has, whether it tells graphs apart or identifies an effect. */
export interface CostedPlan {
  readonly graphs: readonly string[];
  /** The experiments already done, for people to read. */
  readonly description: string;
  readonly experiments: readonly PlannedExperiment[];
  /** For reading: the further experiments alone. */
  readonly text: string;
  /** The given experiments and the further ones, valid after `under` in a claim on the graphs. */
  readonly under: string;
  readonly cost: number;
  /** No cheaper choice of the candidates does as much. */
  readonly provenCheapest: boolean;
  readonly assumptions?: readonly string[];
  /** What is proven and what is left, in words. */
  readonly notes: readonly string[];
}
