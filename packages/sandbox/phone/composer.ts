import { attempt, post } from './api.ts';
import { h } from './dom.ts';
import { icon } from './icons.ts';
import { identity, parties } from './identity.ts';
import { t } from './texts.ts';

export function createComposer() {
  const input = h('textarea', { rows: 1, ariaLabel: t('message'), placeholder: t('message') });
  const send = h('button', { className: 'primary icon', ariaLabel: t('send') }, icon('send'));
  const element = h('form', { className: 'composer' }, h('div', { className: 'row' }, input, send));

  element.addEventListener('submit', (event) => {
    event.preventDefault();
    const text = input.value.trim();
    if (!text) return;
    input.value = '';
    attempt(async () => {
      try {
        await post('/send', { ...parties(), name: identity.name, text });
      } catch (error) {
        input.value ||= text;
        throw error;
      }
    });
  });
  input.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    element.requestSubmit();
  });
  return { element };
}
