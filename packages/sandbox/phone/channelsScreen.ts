import type { ReceivedMessage } from '../src/channels/views.ts';
import { attempt, get, post } from './api.ts';
import { field, h, keyedList } from './dom.ts';
import { icon } from './icons.ts';
import { identity } from './identity.ts';
import { t } from './texts.ts';

const CHANNELS = { instagram: 'Instagram', messenger: 'Messenger', telegram: 'Telegram', email: 'E-mail' };

type Line = Pick<ReceivedMessage, 'text' | 'sentAt' | 'buttons' | 'media'> & { isOwn?: boolean };

const bubble = ({ text, buttons = [], media, isOwn }: Line) =>
  h(
    'article',
    { className: isOwn ? 'bubble mine' : 'bubble' },
    h(
      'p',
      {},
      [media && (media.fileName ?? t('attachment')), text, ...buttons.map((title) => `[${title}]`)]
        .filter(Boolean)
        .join('\n'),
    ),
  );

/** Texts to and from the demo's other channels. What the customer wrote is kept only by this page. */
export function createChannelsScreen(refresh: () => void) {
  const written = new Map<string, Line[]>();
  const options = Object.entries(CHANNELS).map(([value, name]) => h('option', { value }, name));
  const channel = h('select', { onchange: refresh }, ...options);
  const input = h('input', {
    className: 'grow',
    ariaLabel: t('message'),
    placeholder: t('message'),
    required: true,
  });
  const send = h('button', { className: 'primary icon', ariaLabel: t('send') }, icon('send'));
  const form = h('form', { className: 'composer' }, h('div', { className: 'row' }, input, send));
  const thread = h('div', { className: 'thread', role: 'log', ariaLabel: t('messages'), tabIndex: 0 });
  const showLines = keyedList(thread, bubble);
  const sender = () => (channel.value === 'email' ? `${identity.number}@example.test` : identity.number);
  const ownLines = () => written.get(`${channel.value} ${sender()}`) ?? [];

  form.addEventListener('submit', (event) => {
    event.preventDefault();
    attempt(async () => {
      const line = { text: input.value, sentAt: new Date().toISOString(), isOwn: true };
      await post('/send', { channel: channel.value, from: sender(), name: identity.name, text: line.text });
      written.set(`${channel.value} ${sender()}`, [...ownLines(), line]);
      input.value = '';
      refresh();
    });
  });

  return {
    element: h(
      'section',
      {},
      h('div', { className: 'chat' }, h('header', {}, field(t('channel'), channel)), thread, form),
    ),
    async show() {
      const received = await get<Line[]>('/received', { channel: channel.value, number: sender() });
      showLines([...ownLines(), ...received].toSorted((a, b) => a.sentAt.localeCompare(b.sentAt)));
      thread.scrollTop = thread.scrollHeight;
    },
  };
}
