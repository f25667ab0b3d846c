import type { ChatMessage } from '../src/whatsapp/views.ts';
import { attempt, post } from './api.ts';
import type { Composer } from './composer.ts';
import { button, h } from './dom.ts';
import { icon } from './icons.ts';
import { parties } from './identity.ts';
import { language, t } from './texts.ts';

const EMOJI = ['👍', '❤️', '😂', '🙏'];
const clock = new Intl.DateTimeFormat(language, { timeStyle: 'short' });

export function bubble(message: ChatMessage & { quoted?: string }, composer: Composer) {
  const { fromMe, text, sentAt, status, edited, deleted, reactions, quoted } = message;
  const actions = actionsFor(message, composer);
  const more = button('⋯', () => (actions.hidden = !actions.hidden), 'more');
  more.ariaLabel = t('options');
  const ticks = icon(status === 'sent' ? 'sent' : 'delivered');
  return h(
    'article',
    { className: fromMe ? 'bubble mine' : 'bubble' },
    quoted !== undefined && h('blockquote', {}, quoted),
    attachment(message),
    deleted ? h('p', { className: 'quiet' }, t('deleted')) : text !== '' && h('p', {}, text),
    h(
      'div',
      { className: 'meta' },
      h('span', { className: 'reactions' }, reactions.map(({ emoji }) => emoji).join('')),
      edited && !deleted && `${t('edited')} `,
      clock.format(new Date(sentAt)),
      fromMe && h('span', { role: 'img', ariaLabel: t(status), className: status }, ticks),
      !deleted && more,
    ),
    choices(message),
    actions,
  );
}

function attachment({ kind, media, location, contacts }: ChatMessage) {
  if (location) return h('p', {}, `📍 ${location.name ?? `${location.latitude}, ${location.longitude}`}`);
  if (contacts) return h('p', {}, contacts.map(({ name }) => `👤 ${name}`).join('\n'));
  if (!media) return undefined;
  const src = `/media${new URL(media.url).search}`;
  if (kind === 'image' || kind === 'sticker') return h('img', { src, alt: t('image') });
  if (kind !== 'document') return h(kind === 'video' ? 'video' : 'audio', { src, controls: true });
  const name = media.fileName ?? t('file');
  return h('a', { href: src, download: name }, name);
}

function choices({ id: quotes, buttons }: ChatMessage) {
  if (!buttons) return undefined;
  const row = buttons.map(({ id, text, url, inList }) => {
    const reply = { ...parties(), quotes, [inList ? 'listReply' : 'buttonReply']: { id, text } };
    return url
      ? h('span', { className: 'quiet' }, `${text}: ${url}`)
      : button(text, () => attempt(() => post('/send', reply)));
  });
  return h('div', { className: 'choices' }, ...row);
}

function actionsFor(message: ChatMessage, composer: Composer) {
  const { id, fromMe, kind, reactions } = message;
  const action = (label: string, act: () => unknown) =>
    button(label, () => {
      row.hidden = true;
      attempt(act);
    });
  const react = (emoji: string) => {
    const again = reactions.some((given) => given.from === parties().from && given.emoji === emoji);
    return post('/react', { ...parties(), id, emoji: again ? '' : emoji });
  };
  const row: HTMLElement = h(
    'div',
    { className: 'row', hidden: true },
    ...EMOJI.map((emoji) => action(emoji, () => react(emoji))),
    action(t('reply'), () => composer.begin('reply', message)),
    fromMe && kind === 'text' && action(t('edit'), () => composer.begin('edit', message)),
    fromMe && action(t('delete'), () => post('/revoke', { ...parties(), id })),
  );
  return row;
}
