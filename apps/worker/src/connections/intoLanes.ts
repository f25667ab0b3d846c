/** Groups the items that share a name, directly or through others. Each group keeps the items' order. */
export function intoLanes<Item>(items: readonly Item[], namesOf: (item: Item) => string[]): Item[][] {
  const joinedTo = new Map<string, string>();
  const rootOf = (name: string): string => {
    const next = joinedTo.get(name);
    return next === undefined ? name : rootOf(next);
  };
  for (const item of items) {
    const [first, ...others] = new Set(namesOf(item).map(rootOf));
    for (const other of others) joinedTo.set(other, first ?? '');
  }
  return [...Map.groupBy(items, (item) => rootOf(namesOf(item)[0] ?? '')).values()];
}
