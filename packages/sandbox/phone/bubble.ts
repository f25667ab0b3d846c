import type { ChatMessage } from '../src/whatsapp/views.ts';
import { h } from './dom.ts';
import { icon } from './icons.ts';
import { language, t } from './texts.ts';

const clock = new Intl.DateTimeFormat(language, { timeStyle: 'short' });

const ticks = ({ status }: ChatMessage) =>
  h(
    'span',
    { role: 'img', ariaLabel: t(status), className: status },
    icon(status === 'sent' ? 'sent' : 'delivered'),
  );

export function bubble(message: ChatMessage) {
  const { fromMe, text, sentAt } = message;
  const meta = h('div', { className: 'meta' }, clock.format(new Date(sentAt)), fromMe && ticks(message));
  return h('article', { className: fromMe ? 'bubble mine' : 'bubble' }, h('p', {}, text), meta);
}
