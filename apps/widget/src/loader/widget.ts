import type { Language, SiteChatLook, VisitedPage } from '@balcao/contracts';
import type { ToPage } from '../protocol.ts';
import { stored } from '../storage.ts';
import { createFrame, isPhone, type Frame } from './frame.ts';
import { createLauncher } from './launcher.ts';

const DEFAULT_COLOR = '#4a4fd6';

/** For so long after a visitor last wrote, the chat loads unasked, so that an answer shows on the button. */
const AWAITS_ANSWER = 3 * 86_400_000;

interface Options {
  frameUrl: string;
  key: string;
  look: SiteChatLook;
  language: Language;
  landingUrl?: string;
}

export function createWidget({ frameUrl, key, look, language, landingUrl }: Options) {
  // In the site's own storage, since browsers soon clear what a frame stores.
  const anonymousToken = stored<string>('localStorage', `balcao:${key}:token`);
  const wroteAt = stored<number>('localStorage', `balcao:${key}:wroteAt`);
  const wasOpen = stored<boolean>('sessionStorage', `balcao:${key}:open`);
  const host = document.createElement('div');
  const root = host.attachShadow({ mode: 'open' });
  const launcher = createLauncher(look.accents?.light.main ?? DEFAULT_COLOR, language, () =>
    setOpen(!isOpen),
  );
  let frame: Frame | undefined;
  let userToken: string | undefined;
  let isFrameReady = false;
  let isOpen = false;
  let unread = 0;

  function draw(): void {
    const page: VisitedPage = {
      url: location.href.slice(0, 2000),
      title: document.title.slice(0, 300),
      landingUrl,
    };
    launcher.show(isOpen, unread);
    frame?.setOpen(isOpen);
    if (isFrameReady) frame?.tell({ type: 'view', isOpen, page });
  }

  function hear(message: ToPage): void {
    if (message.type === 'ready') {
      isFrameReady = true;
      frame?.tell({
        type: 'start',
        token: userToken ?? anonymousToken.read(),
        isSignedIn: Boolean(userToken),
        language,
      });
    }
    if (message.type === 'token') anonymousToken.write(message.token);
    if (message.type === 'wrote') wroteAt.write(Date.now());
    if (message.type === 'unread') unread = message.count;
    if (message.type === 'close') setOpen(false);
    draw();
  }

  function loadFrame(): void {
    if (frame) return;
    frame = createFrame(frameUrl, `Chat: ${look.name}`, hear);
    root.append(frame.element);
  }

  function setOpen(wanted: boolean): void {
    isOpen = wanted;
    wasOpen.write(isOpen);
    if (isOpen) loadFrame();
    draw();
    (isOpen ? frame?.element : launcher.button)?.focus();
  }

  /** With a new frame, so that nothing of one person's is left for the next. */
  function startAs(token?: string): void {
    frame?.remove();
    [frame, userToken, unread, isFrameReady] = [undefined, token, 0, false];
    if (isOpen || Date.now() - (wroteAt.read() ?? 0) < AWAITS_ANSWER) loadFrame();
    draw();
  }

  // On a phone it would cover the page that the visitor has just gone to.
  isOpen = Boolean(wasOpen.read()) && !isPhone();
  root.append(launcher.button);
  document.body.append(host);
  return { setOpen, startAs };
}
