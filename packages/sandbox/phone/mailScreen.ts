import type { ReceivedMail } from '../src/mail/views.ts';
import { get } from './api.ts';
import { h, keyedList } from './dom.ts';
import { language, t } from './texts.ts';

const letter = ({ to, subject, text, receivedAt }: ReceivedMail) =>
  h(
    'article',
    { className: 'card', ariaLabel: subject },
    h('h2', {}, subject),
    h('p', { className: 'quiet' }, `${to.join(', ')} · ${new Date(receivedAt).toLocaleString(language)}`),
    h('p', { className: 'letter' }, text.trim()),
  );

export function createMailScreen() {
  const list = h('div', { className: 'letters' });
  const showList = keyedList(list, letter);
  const empty = h('p', { className: 'empty' }, t('noMail'));
  return {
    element: h('section', { className: 'devices', tabIndex: 0, ariaLabel: t('mail') }, list, empty),
    async show() {
      const letters = await get<ReceivedMail[]>('/mail');
      empty.hidden = letters.length > 0;
      showList(letters.toReversed());
    },
  };
}
