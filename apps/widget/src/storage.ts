/** A browser may forbid storage, most of all to a frame. The chat then lasts until the page is left. */
export function stored<Value>(kind: 'localStorage' | 'sessionStorage', name: string) {
  return {
    read(): Value | undefined {
      try {
        return (JSON.parse(window[kind].getItem(name) ?? 'null') as Value | null) ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(value: Value | null): void {
      try {
        window[kind].setItem(name, JSON.stringify(value));
      } catch {}
    },
  };
}
