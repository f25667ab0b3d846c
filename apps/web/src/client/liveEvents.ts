import type { LiveEvent, Topic } from '@balcao/contracts';
import { useEffect, useEffectEvent } from 'react';

const events = new EventTarget();

export const publishLiveEvent = (topic: string, detail: unknown): void =>
  void events.dispatchEvent(new CustomEvent(topic, { detail }));

export function onLiveEvent<T extends Topic>(topic: T, handler: (event: LiveEvent<T>) => void): () => void {
  const listener = (event: Event) => handler((event as CustomEvent<LiveEvent<T>>).detail);
  events.addEventListener(topic, listener);
  return () => events.removeEventListener(topic, listener);
}

/** Hears one topic of the company's socket for as long as the component is mounted. */
export function useLiveEvent<T extends Topic>(topic: T, handler: (event: LiveEvent<T>) => void): void {
  const handle = useEffectEvent(handler);
  useEffect(() => onLiveEvent(topic, (event) => handle(event)), [topic]);
}
