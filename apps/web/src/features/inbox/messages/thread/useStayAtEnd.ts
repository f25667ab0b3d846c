import { useCallback, useEffect, useRef } from 'react';

const AT_THE_VERY_END = 4;

/** Keeps a thread that rests at its end there when a row grows or the composer takes more room. */
export function useStayAtEnd(scroller: HTMLElement | undefined, startsAtEnd: boolean) {
  const isResting = useRef(startsAtEnd);
  const lastTop = useRef(0);

  /** Only moving up ends the rest: growth alone also opens a gap. */
  const watch = useCallback(() => {
    if (!scroller) return;
    const { scrollHeight, scrollTop, clientHeight } = scroller;
    if (scrollHeight - scrollTop - clientHeight < AT_THE_VERY_END) isResting.current ||= scrollTop > 0;
    else if (scrollTop < lastTop.current) isResting.current = false;
    lastTop.current = scrollTop;
  }, [scroller]);

  const stay = useCallback(() => {
    watch();
    if (isResting.current) scroller?.scrollTo({ top: scroller.scrollHeight });
  }, [scroller, watch]);

  useEffect(() => {
    if (!scroller) return;
    const sizes = new ResizeObserver(stay);
    sizes.observe(scroller);
    scroller.addEventListener('scroll', watch);
    return () => {
      sizes.disconnect();
      scroller.removeEventListener('scroll', watch);
    };
  }, [scroller, stay, watch]);

  return {
    onHeightChange: () => void requestAnimationFrame(stay),
    leave: () => void (isResting.current = false),
  };
}
