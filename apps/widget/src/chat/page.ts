import type { ToFrame, ToPage } from '../protocol.ts';

// Only an allowed site can hold this frame, so its parent is trusted. Until that has spoken, it is told nothing private.
let pageOrigin = '*';

export const tellPage = (message: ToPage): void => parent.postMessage(message, pageOrigin);

export function listenToPage(onMessage: (message: ToFrame) => void): void {
  addEventListener('message', ({ source, origin, data }) => {
    if (source !== parent || parent === window) return;
    pageOrigin = origin;
    onMessage(data as ToFrame);
  });
  tellPage({ type: 'ready' });
}
