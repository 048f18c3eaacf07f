// Tails and quantiles. A tail is computed directly, not as 1 less the rest, so a small p-value keeps its digits.
import jStat from 'jstat';

/** The normal quantile of 0.975. */
export const Z_95 = 1.959963984540054;

export const normalQuantile = (p: number): number => jStat.normal.inv(p, 0, 1);

export const chiSquareQuantile = (p: number, degrees: number): number => jStat.chisquare.inv(p, degrees);

/** The chance that an F variable, times its `degrees`, exceeds `statistic`. With many rows it is the chi-square tail. */
export const scaledFTail = (statistic: number, degrees: number, residualDegrees: number): number =>
  jStat.ibeta(residualDegrees / (residualDegrees + statistic), residualDegrees / 2, degrees / 2);
