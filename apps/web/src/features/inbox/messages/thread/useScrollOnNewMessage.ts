import { useEffect, useEffectEvent, useState } from 'react';
import type { Jump } from './useJump.ts';

const LOOK_EVERY_MS = 800;
const LOOKS_TO_SETTLE = 3;
const MOST_LOOKS = 15;

function isSoughtRowInView(scroller?: HTMLElement): boolean {
  const row = scroller?.querySelector('[data-sought]')?.getBoundingClientRect();
  const view = scroller?.getBoundingClientRect();
  return Boolean(row && view && row.bottom > view.top && row.top < view.bottom);
}

/**
 * Sees a jump through: history that loads above, or an opening still under way, can carry the list off
 * again. True once the message has stayed in view for a moment, or the reader has taken over.
 */
export function useScrollOnNewMessage(
  jump: Jump | undefined,
  scroller: HTMLElement | undefined,
  scrollTo: (jump: Jump) => void,
): boolean {
  const [settled, setSettled] = useState<Jump>();
  const go = useEffectEvent(scrollTo);
  const hasArrived = useEffectEvent(() => isSoughtRowInView(scroller));
  const isSettled = jump === settled;

  useEffect(() => {
    if (!jump || isSettled) return;
    // By the next frame the list has taken in the page that brought the message.
    const frame = requestAnimationFrame(() => go(jump));
    let [looks, inView] = [0, 0];
    const timer = setInterval(() => {
      inView = hasArrived() ? inView + 1 : 0;
      if (inView === LOOKS_TO_SETTLE || ++looks === MOST_LOOKS) setSettled(jump);
      else if (inView === 0) go(jump);
    }, LOOK_EVERY_MS);
    const done = new AbortController();
    for (const name of ['wheel', 'pointerdown', 'keydown'])
      addEventListener(name, () => setSettled(jump), { signal: done.signal });
    return () => {
      cancelAnimationFrame(frame);
      clearInterval(timer);
      done.abort();
    };
  }, [jump, isSettled]);

  return isSettled;
}
