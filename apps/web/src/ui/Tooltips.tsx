import { lazy, Suspense, useEffect, useState } from 'react';

// Offline, no tooltip is better than a broken page.
const TooltipBubble = lazy(() => import('./TooltipBubble.tsx').catch(() => ({ default: () => <></> })));

const DELAY = 400;

/** Shows the `data-tooltip` of whatever is under the mouse or has the keyboard's focus. Mounted once, which is lighter than one for each button. */
export function Tooltips() {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  useEffect(() => {
    let pointed: HTMLElement | null = null;
    let timer: number | undefined;
    function hide() {
      clearTimeout(timer);
      setAnchor(null);
    }
    function pointAt(target: EventTarget | null) {
      const found =
        target instanceof Element ? target.closest<HTMLElement>('[data-tooltip]:not(:disabled)') : null;
      if (found === pointed) return;
      pointed = found;
      hide();
      if (found) timer = window.setTimeout(() => setAnchor(found), DELAY);
    }

    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener(
      'pointerover',
      (event) => event.pointerType === 'mouse' && pointAt(event.target),
      options,
    );
    addEventListener(
      'focusin',
      // A tap is the only way to read the tooltip of something that does nothing.
      ({ target }) => target instanceof Element && target.matches(':focus-visible, span') && pointAt(target),
      options,
    );
    addEventListener('pointerout', (event) => event.relatedTarget ?? pointAt(null), options);
    addEventListener('focusout', ({ target }) => target === pointed && pointAt(null), options);
    for (const name of ['pointerdown', 'keydown', 'wheel']) addEventListener(name, hide, options);
    return () => {
      listening.abort();
      hide();
    };
  }, []);

  return <Suspense>{anchor?.isConnected && <TooltipBubble anchor={anchor} />}</Suspense>;
}
