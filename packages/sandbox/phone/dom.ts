type Child = Node | string | false | undefined;
type Properties<Tag extends keyof HTMLElementTagNameMap> = Partial<HTMLElementTagNameMap[Tag]>;

/** Makes an element. Strings become text, never markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties?: NoInfer<Properties<Tag>>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

export const field = (label: string, control: HTMLElement) => h('label', {}, h('span', {}, label), control);

export const button = (label: string, onclick: () => void, className = '') =>
  h('button', { type: 'button', className, onclick }, label);

/** Redraws only the items that have changed, so that focus and playback carry on in the others. */
export function keyedList<Item>(parent: HTMLElement, draw: (item: Item) => HTMLElement) {
  let drawn = new Map<string, HTMLElement>();
  return (items: Item[]) => {
    const next = new Map<string, HTMLElement>();
    for (const item of items) {
      const key = JSON.stringify(item);
      next.set(key, drawn.get(key) ?? draw(item));
    }
    for (const [key, element] of drawn) if (!next.has(key)) element.remove();
    for (const [index, element] of [...next.values()].entries()) {
      if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
    }
    drawn = next;
  };
}
