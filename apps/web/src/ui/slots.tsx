import { Suspense, type ComponentType } from 'react';

/** Something that a module adds to another's. It is called once, before anything is drawn. */
export type Registration = () => void;

export interface Slot<Entry> {
  /** The lowest module's first. They never change once the app is drawn, so an entry may hold a hook. */
  entries: readonly Entry[];
  add: (...entries: Entry[]) => Registration;
}

/** A place in a screen for the modules above it, which it cannot import. They fill it in their `module.ts`. */
export function createSlot<Entry>(): Slot<Entry> {
  const entries: Entry[] = [];
  return {
    entries,
    add:
      (...added) =>
      () =>
        void entries.push(...added),
  };
}

/** Draws a slot of components. One that is still loading holds nothing else back. */
export function SlotContent<Props extends object>({
  slot,
  props,
}: {
  slot: Slot<ComponentType<Props>>;
  props: Props;
}) {
  return slot.entries.map((Entry, place) => (
    <Suspense key={place}>
      <Entry {...props} />
    </Suspense>
  ));
}
