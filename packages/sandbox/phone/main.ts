import type { LinkedNumber } from '../src/whatsapp/views.ts';
import { get, problem, report } from './api.ts';
import { createChannelsScreen } from './channelsScreen.ts';
import { createChatScreen } from './chatScreen.ts';
import { createDevicesScreen } from './devicesScreen.ts';
import { h } from './dom.ts';
import { icon } from './icons.ts';
import { updateIdentity } from './identity.ts';
import { createMailScreen } from './mailScreen.ts';
import { createPixScreen } from './pixScreen.ts';
import { language, t } from './texts.ts';

let refreshing = Promise.resolve();

const screens = {
  chat: createChatScreen(refresh, () => open('devices')),
  channels: createChannelsScreen(refresh),
  devices: createDevicesScreen((to) => {
    updateIdentity({ to });
    open('chat');
    return refreshing;
  }),
  mail: createMailScreen(),
  pix: createPixScreen(),
};

const tabs = (['chat', 'channels', 'devices', 'mail', 'pix'] as const).map((name) => ({
  name,
  element: h('button', { onclick: () => open(name) }, icon(name), t(name)),
}));

function open(screen: keyof typeof screens) {
  for (const { name, element } of tabs) {
    element.ariaCurrent = String(name === screen);
    screens[name].element.hidden = name !== screen;
  }
  refresh();
}

/** One at a time, so that an older answer never overwrites a newer one. */
function refresh() {
  refreshing = refreshing
    .then(async () => {
      const devices = await get<LinkedNumber[]>('/devices');
      await screens.devices.show(devices);
      await screens.chat.show(devices);
      if (!screens.channels.element.hidden) await screens.channels.show();
      if (!screens.mail.element.hidden) await screens.mail.show();
      if (!screens.pix.element.hidden) await screens.pix.show();
    })
    .catch(report);
}

document.documentElement.lang = language;
document.title = t('title');
const navigation = h('nav', {}, ...tabs.map(({ element }) => element));
document.body.append(
  h(
    'main',
    {},
    h('h1', {}, t('title')),
    ...Object.values(screens).map(({ element }) => element),
    problem,
    navigation,
  ),
);
open('chat');

const changes = new EventSource('/changes');
changes.addEventListener('message', refresh);
changes.addEventListener('open', () => (problem.textContent = ''));
changes.addEventListener('error', () => (problem.textContent = t('unreachable')));
document.addEventListener('visibilitychange', refresh);
