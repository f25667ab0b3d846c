/** Once it has been drawn. */
export const focusStep = (id: string): void =>
  void requestAnimationFrame(() =>
    document.querySelector<HTMLElement>(`.react-flow__node[data-id="${id}"]`)?.focus({ preventScroll: true }),
  );
