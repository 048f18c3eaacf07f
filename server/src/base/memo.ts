// Caches, and their keys. All of them hang on an immutable object, and go when it does.

/** Remembers a function of an immutable object for as long as that object lives. */
export function memo<Owner extends object, Value>(compute: (key: Owner) => Value): (key: Owner) => Value {
  const values = new WeakMap<Owner, Value>();
  return (key) => {
    let value = values.get(key);
    if (value === undefined && !values.has(key)) values.set(key, (value = compute(key)));
    return value as Value;
  };
}

/** All that a cached value depends on. A list counts by its items, and any other object by its identity. */
export type Key = string | number | boolean | undefined | object | readonly Key[];

let nextId = 0;
const idOf = memo<object, number>(() => nextId++);

export function keyText(key: Key): string {
  if (typeof key === 'string') return `${key.length}:${key}`;
  if (typeof key !== 'object') return String(key);
  return Array.isArray(key) ? `(${key.map(keyText).join()})` : `#${idOf(key)}`;
}

/** Remembers the last few values derived from each object, for as long as that object lives. */
export function recentMemo<Value>(most = 8): (owner: object, key: Key, compute: () => Value) => Value {
  const valuesOf = memo<object, Map<string, Value>>(() => new Map());
  return (owner, name, compute) => {
    const key = keyText(name);
    const values = valuesOf(owner);
    const value = values.get(key) ?? compute();
    values.delete(key);
    values.set(key, value);
    if (values.size > most) values.delete(values.keys().next().value!);
    return value;
  };
}
