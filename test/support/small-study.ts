/** A study whose graph lacks one edge of each kind: between continuous variables, categorical ones, and from a drug. */
export const STUDY = `graph Draft {
  dose -> enzyme -> marker
  smoker -> dose
  cough
}
intervene <dose> as drug

data "trial.csv" by arm [control = "none"]
`;

/** With `faults` at 0, the rows follow the graph. */
export function studyTable(faults = 1, rows = 800): string {
  let state = 20;
  const uniform = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const lines = Array.from({ length: rows }, (_, row) => {
    const drug = row % 2;
    const smoker = Number(uniform() < 0.4);
    const cough = uniform() < 0.25 + 0.4 * faults * smoker;
    const dose = smoker + drug + normal();
    const enzyme = 0.8 * dose + 1.5 * faults * drug + normal();
    const marker = 0.7 * enzyme + 0.6 * faults * dose + normal();
    const numbers = [dose, enzyme, marker].map((value) => value.toFixed(3));
    return [drug ? 'drug' : 'none', smoker ? 'yes' : 'no', cough ? 'yes' : 'no', ...numbers].join();
  });
  return `arm,smoker,cough,dose,enzyme,marker\n${lines.join('\n')}\n`;
}
