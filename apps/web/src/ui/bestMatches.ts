import { fold } from './fold.ts';

/** A picker draws no more than this: thousands of options would freeze the tab. */
export const MOST_OFFERED = 50;

/** Folding every name again would slow each key. */
const foldedNames = new WeakMap<object, string>();

/** The items named as the search, then those whose name starts with it, holds it, or that `holds` finds it in. */
export function bestMatches<Item extends object>(
  items: Item[],
  search: string,
  nameOf: (item: Item) => string,
  holds?: (item: Item, folded: string) => boolean,
): { matches: Item[]; hasMore: boolean } {
  const wanted = fold(search);
  const names = (wanted ? items : []).map((item) => {
    const name = foldedNames.get(item) ?? fold(nameOf(item));
    foldedNames.set(item, name);
    return name;
  });
  const tests: ((name: string, item: Item) => boolean | undefined)[] = [
    (name) => name === wanted,
    (name) => name.startsWith(wanted),
    (name, item) => name.includes(wanted) || holds?.(item, wanted),
  ];
  const found = new Set<Item>();
  for (const test of tests) {
    for (const [index, item] of items.entries()) {
      if (found.has(item) || !test(names[index] ?? '', item)) continue;
      if (found.size === MOST_OFFERED) return { matches: [...found], hasMore: true };
      found.add(item);
    }
  }
  return { matches: [...found], hasMore: false };
}
