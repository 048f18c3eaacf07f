export function byId<T extends Element = HTMLElement>(id: string): T {
  return document.querySelector(`#${id}`) as T;
}

/** A string among `children` becomes text, never markup. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** The focused element. There is none while the user types in the editor, which must keep the focus. */
export function focused(): Element | undefined {
  return (document.hasFocus() && document.activeElement) || undefined;
}

const keys = new WeakMap<Element, string>();

/**
 * Gives `parent` one child for each key. Children whose key remains are left alone, so that an open list stays
 * open, a screen reader repeats nothing, and a large picture is not built again. `build` makes the others, or the first few of them.
 */
export function reconcile(
  parent: Element,
  wanted: readonly string[],
  build: (indices: number[]) => Element[],
): void {
  const old = new Map([...parent.children].map((child) => [keys.get(child), child]));
  const children = wanted.map((key) => {
    const child = old.get(key);
    old.delete(key);
    return child;
  });
  const missing = [...wanted.keys()].filter((i) => !children[i]);
  build(missing).forEach((child, i) => {
    keys.set(child, wanted[missing[i]]);
    children[missing[i]] = child;
  });
  const kept = new Set(children);
  for (const child of [...parent.children]) if (!kept.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else if (child) parent.insertBefore(child, next);
  }
}

/** Shows plain data as controls. A rebuilt control keeps the focus if it had it. */
export function showList<T>(parent: Element, items: readonly T[], build: (item: T) => Element): void {
  const id = parent.contains(focused() ?? null) && focused()?.id;
  reconcile(
    parent,
    items.map((item) => JSON.stringify(item)),
    (indices) => indices.map((i) => build(items[i])),
  );
  if (id) document.getElementById(id)?.focus();
}
