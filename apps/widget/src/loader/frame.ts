import type { ToFrame, ToPage } from '../protocol.ts';
import { LAYER, style } from './launcher.ts';

export const isPhone = (): boolean => matchMedia('(max-width: 480px), (max-height: 480px)').matches;

export function createFrame(url: string, title: string, onMessage: (message: ToPage) => void) {
  const { origin } = new URL(url);
  const element = Object.assign(document.createElement('iframe'), { src: url, title });
  const listening = new AbortController();
  const { signal } = listening;
  let isOpen = false;

  /** On a phone it fills what the keyboard leaves of the screen, which Safari tells only to the top page. */
  function place(): void {
    const { offsetTop = 0, offsetLeft = 0, width = innerWidth, height = innerHeight } = visualViewport ?? {};
    const box = isPhone()
      ? `top:${offsetTop}px;left:${offsetLeft}px;width:${width}px;height:${height}px`
      : 'right:20px;bottom:88px;width:380px;height:min(620px,100vh - 108px);border-radius:14px';
    style(
      element,
      `${LAYER};${box};background:Canvas;color-scheme:light dark;display:${isOpen ? 'block' : 'none'}`,
    );
  }
  for (const event of ['resize', 'scroll']) visualViewport?.addEventListener(event, place, { signal });
  addEventListener(
    'message',
    (event) =>
      event.source === element.contentWindow && event.origin === origin && onMessage(event.data as ToPage),
    { signal },
  );

  return {
    element,
    tell: (message: ToFrame): void => element.contentWindow?.postMessage(message, origin),
    setOpen(wanted: boolean): void {
      isOpen = wanted;
      place();
    },
    remove(): void {
      listening.abort();
      element.remove();
    },
  };
}
export type Frame = ReturnType<typeof createFrame>;
