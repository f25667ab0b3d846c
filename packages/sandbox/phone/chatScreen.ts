import type { ChatMessage, LinkedNumber, TypingSeen } from '../src/whatsapp/views.ts';
import { get, post } from './api.ts';
import { bubble } from './bubble.ts';
import { createComposer } from './composer.ts';
import { button, field, h, keyedList } from './dom.ts';
import { digitsOf, identity, isNumber, updateIdentity } from './identity.ts';
import { t } from './texts.ts';

const NEAR_THE_END_PX = 80;
const TYPING_LASTS_MS = 25_000;

function activityIn(seen: TypingSeen[]) {
  const last = seen.at(-1);
  if (!last || Date.now() - Date.parse(last.at) > TYPING_LASTS_MS) return undefined;
  return last.state === 'composing' || last.state === 'recording' ? last.state : undefined;
}

export function createChatScreen(refresh: () => void, openDevices: () => void) {
  const change = (fields: Partial<typeof identity>) => {
    updateIdentity(fields);
    refresh();
  };
  const name = h('input', { value: identity.name, oninput: () => updateIdentity({ name: name.value }) });
  const number = h('input', { type: 'tel', value: identity.number });
  number.addEventListener('input', () => change({ number: digitsOf(number.value) }));
  const to = h('select', { onchange: () => change({ to: to.value }) });
  const presence = h('p', { className: 'quiet', role: 'status' });
  const fields = [field(t('yourName'), name), field(t('yourNumber'), number), field(t('writeTo'), to)];
  const thread = h('div', { className: 'thread', role: 'log', ariaLabel: t('messages'), tabIndex: 0 });
  const composer = createComposer();
  const chat = h(
    'div',
    { className: 'chat' },
    h('header', {}, ...fields, presence),
    thread,
    composer.element,
  );
  const unlinked = h(
    'div',
    { className: 'empty' },
    t('nothingLinked'),
    button(t('linkDevice'), openDevices, 'primary'),
  );

  const showOptions = keyedList<string>(to, (value) => h('option', { value }, value));
  const showBubbles = keyedList<ChatMessage | null>(thread, (message) =>
    message ? bubble(message, composer) : h('p', { className: 'empty' }, t('noMessages')),
  );

  async function show(devices: LinkedNumber[]) {
    const device = devices.find((linked) => linked.number === identity.to) ?? devices[0];
    chat.hidden = !device;
    unlinked.hidden = !chat.hidden;
    if (!device) return;
    showOptions(devices.map((linked) => linked.number));
    to.value = identity.to = device.number;

    const from = identity.number;
    const messages = isNumber(from)
      ? await get<ChatMessage[]>('/chat', { number: from, with: device.number })
      : [];
    const seen = isNumber(from)
      ? await get<TypingSeen[]>('/typing', { number: from, with: device.number })
      : [];
    presence.textContent = t(activityIn(seen) ?? (device.online ? 'online' : 'offline'));
    const textOf = (id: string) => messages.find((message) => message.id === id)?.text || t('attachment');
    const bubbles = messages.map((message) => ({
      ...message,
      quoted: message.quotes && textOf(message.quotes),
    }));
    const following = thread.scrollHeight - thread.scrollTop - thread.clientHeight < NEAR_THE_END_PX;
    showBubbles(bubbles.length > 0 ? bubbles : [null]);
    if (following) thread.scrollTop = thread.scrollHeight;

    if (document.hidden || !thread.checkVisibility()) return;
    for (const { id, fromMe, status } of messages) {
      if (!fromMe && status !== 'read') await post('/read', { from, to: device.number, id });
    }
  }

  chat.hidden = unlinked.hidden = true;
  return { element: h('section', {}, chat, unlinked), show };
}
