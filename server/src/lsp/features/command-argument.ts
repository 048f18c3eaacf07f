import { ErrorCodes, type ExecuteCommandParams, Position, ResponseError } from 'vscode-languageserver';

type Shape = readonly [description: string, fits: (value: unknown) => boolean];

const isString = (value: unknown): boolean => typeof value === 'string';

const STRING: Shape = ['a string', isString];

/** Every other field is a string. */
const SHAPES: Partial<Record<string, Shape>> = {
  position: ['a line and a character', Position.is],
  nodes: ['a list of strings', (value) => Array.isArray(value) && value.every(isString)],
};

/** A command's one argument, which a user may have written by hand. An optional field that is null counts as absent. */
export function argumentOf<Params>(
  { command, arguments: given }: ExecuteCommandParams,
  required: readonly (keyof Params & string)[],
  optional: readonly (keyof Params & string)[],
): Params {
  const argument = (given?.[0] ?? {}) as Record<string, unknown>;
  const fields = [...required, ...optional.filter((field) => (argument[field] ?? null) !== null)];
  for (const field of fields) {
    const [description, fits] = SHAPES[field] ?? STRING;
    if (!fits(argument[field]))
      throw new ResponseError(ErrorCodes.InvalidParams, `${command} needs ${field} to be ${description}.`);
  }
  return Object.fromEntries(fields.map((field) => [field, argument[field]])) as Params;
}
