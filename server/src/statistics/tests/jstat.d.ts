// The part of jStat that is used here. The package has no types.
declare module 'jstat' {
  const jStat: {
    ibeta(x: number, a: number, b: number): number;
    normal: { inv(p: number, mean: number, deviation: number): number };
    chisquare: { inv(p: number, degrees: number): number };
  };
  export default jStat;
}
