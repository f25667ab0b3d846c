// The script that a site adds. It draws a button, and loads the chat when that is first pressed.
import { languages, type SiteChatLook, type VisitorSession } from '@balcao/contracts';
import { insistOn, posting, request } from '../request.ts';
import { stored } from '../storage.ts';
import { createWidget } from './widget.ts';

const script = document.currentScript as HTMLScriptElement;
const { key = '', user, language: chosenLanguage } = script.dataset;
const { origin } = new URL(script.src);
const chatUrl = `${origin}/api/site-chats/${encodeURIComponent(key)}`;

const report = (error: unknown) => console.error('Balcão:', error instanceof Error ? error.message : error);

async function load() {
  // The visitor may write from a later page than the one that an ad led to.
  const landing = stored<string>('sessionStorage', `balcao:${key}:landing`);
  if (location.search.includes('utm_'))
    landing.write(`${location.origin}/?${tagsInAddress()}`.slice(0, 2000));

  const look = await insistOn(() => request<SiteChatLook>(chatUrl), 3);
  if (document.readyState === 'loading')
    await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
  const wanted = [chosenLanguage, document.documentElement.lang, navigator.language];
  const language =
    wanted.flatMap((tag) => languages.find((each) => tag?.toLowerCase().startsWith(each)) ?? [])[0] ??
    look.language;
  return createWidget({
    frameUrl: `${origin}/widget/chat/${encodeURIComponent(key)}`,
    key,
    look,
    language,
    landingUrl: landing.read(),
  });
}

const tagsInAddress = () =>
  String(
    new URLSearchParams(
      [...new URLSearchParams(location.search)].filter(([name]) => name.startsWith('utm_')),
    ),
  );

function start(): void {
  const widget = load();
  let turn = 0;

  /** Settles once the server has taken or refused the token. Without a good one, the visitor is anonymous. */
  async function identify(userToken?: string): Promise<void> {
    const own = ++turn;
    const { startAs } = await widget;
    let token: string | undefined;
    try {
      if (userToken)
        ({ token } = await insistOn(
          () => request<VisitorSession>(`${chatUrl}/session`, posting({ userToken })),
          4,
        ));
    } finally {
      if (own === turn) startAs(token);
    }
  }

  const balcao = {
    identify,
    signOut: () => identify(),
    open: async () => (await widget).setOpen(true),
    close: async () => (await widget).setOpen(false),
  };
  Object.assign(window, { balcao });
  identify(user).catch(report);
  dispatchEvent(new Event('balcao:ready'));
}

// A theme and a tag manager may each have added the script.
if (!Object.hasOwn(window, 'balcao')) start();
