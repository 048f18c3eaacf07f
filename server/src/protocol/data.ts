// The results of tests on data, as the command prints them and the preview plots them.

/** One test of one statement: an item of `list tests`. */
export interface DataTest {
  /** Valid after `check data:`. */
  readonly claim: string;
  /** Names, without quotes. In an invariance, `b` is the experiment. */
  readonly a: string;
  readonly b: string;
  readonly given: readonly string[];
  /** The experiment whose rows were used, or `<>`. An invariance uses the control rows too. */
  readonly regime: string;
  readonly rows: number;
  /** A partial correlation or its like, with its 95% interval. */
  readonly effect: number;
  readonly low: number;
  readonly high: number;
  readonly p: number;
  /** After Holm's correction. */
  readonly adjusted: number;
  readonly refuted: boolean;
}

/** What lies behind one test, reduced to a size that can be drawn. */
export type Evidence =
  /** A web page has the result, but not the rows. */
  | { readonly kind: 'withheld' }
  /** What the conditions leave of two continuous variables: at most 1,500 points. */
  | { readonly kind: 'residuals'; readonly x: readonly number[]; readonly y: readonly number[] }
  /** What the conditions leave of a continuous variable, in each regime or each category of the other. */
  | {
      readonly kind: 'distributions';
      /** Whether the continuous variable is `a` or `b`. */
      readonly of: 'a' | 'b';
      /** The edges of the bins, one more than each group has shares. */
      readonly edges: readonly number[];
      readonly groups: readonly {
        readonly level: string;
        readonly rows: number;
        readonly shares: readonly number[];
      }[];
    }
  /** For two categorical variables, by the level of `a` and then of `b`: the counts, and those that independence expects. */
  | {
      readonly kind: 'counts';
      readonly levels: readonly [readonly string[], readonly string[]];
      readonly observed: readonly (readonly number[])[];
      readonly expected: readonly (readonly number[])[];
    };

export interface PlottedTest extends DataTest {
  /** The claim, for reading. */
  readonly statement: string;
  /** The regime, for reading. Empty in a study with no experiments. */
  readonly rowsOf: string;
}

/** All that the plot of a graph's tests shows. */
export interface Forest {
  readonly title: string;
  readonly verdict: string;
  /** The worst first. */
  readonly tests: readonly PlottedTest[];
  readonly tolerance: number;
  /** Sentences, such as what could not be tested. */
  readonly notes: readonly string[];
}

/** All that the plot of one test shows. */
export interface TestDetail {
  readonly test: PlottedTest;
  readonly isInvariance: boolean;
  /** A sentence with the verdict and its numbers. */
  readonly result: string;
  readonly evidence: Evidence;
}

/** To two places, with a true minus sign, and none before zero. */
export const formatEffect = (effect: number): string =>
  effect
    .toFixed(2)
    .replace(/^-(?=0\.00)/, '')
    .replace('-', '−');
