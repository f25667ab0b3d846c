/** Something that a process has one of, such as its database. Filled by `openCore`. */
export function slot<Value>(name: string): { (): Value; fill(value: Value): void } {
  let filled: Value | undefined;
  const read = () => {
    if (filled === undefined) throw new Error(`The ${name} is used before openCore()`);
    return filled;
  };
  return Object.assign(read, { fill: (value: Value) => void (filled = value) });
}
