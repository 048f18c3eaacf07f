/** A deep copy of plain data, so that a caller cannot change what is remembered. `structuredClone` is far slower. */
export function copy<Data>(data: Data): Data {
  if (typeof data !== 'object' || data === null) return data;
  // A list is of one type, and one of names may be very long.
  if (Array.isArray(data)) return (typeof data[0] === 'string' ? data.slice() : data.map(copy)) as Data;
  const fields: Data = { ...data };
  for (const key in fields) if (typeof fields[key] === 'object') fields[key] = copy(fields[key]);
  return fields;
}
