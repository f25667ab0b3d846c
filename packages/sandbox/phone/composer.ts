import type { ChatMessage } from '../src/whatsapp/views.ts';
import { attempt, post } from './api.ts';
import { createAttachments } from './attachments.ts';
import { button, h } from './dom.ts';
import { icon } from './icons.ts';
import { identity, isNumber, parties } from './identity.ts';
import { t } from './texts.ts';

const PAUSE_MS = 2500;

export type Composer = ReturnType<typeof createComposer>;

export function createComposer() {
  let target: { mode: 'reply' | 'edit'; id: string } | undefined;
  const input = h('textarea', { rows: 1, ariaLabel: t('message'), placeholder: t('message') });
  const subject = h('blockquote', { className: 'grow' });
  const banner = h('div', { className: 'row', hidden: true }, subject, button(t('cancel'), finish));
  const attachments = createAttachments(submit);
  const attach = h('button', { type: 'button', className: 'icon', ariaLabel: t('attach') }, icon('plus'));
  const send = h('button', { className: 'primary icon', ariaLabel: t('send') }, icon('send'));
  const element = h(
    'form',
    { className: 'composer' },
    banner,
    attachments,
    h('div', { className: 'row' }, attach, input, send),
  );

  function begin(mode: 'reply' | 'edit', { id, text }: ChatMessage) {
    target = { mode, id };
    subject.textContent = `${t(mode)}: ${text || t('attachment')}`;
    banner.hidden = false;
    if (mode === 'edit') input.value = text;
    input.focus();
  }

  function finish() {
    target = undefined;
    banner.hidden = attachments.hidden = true;
  }

  async function submit(content?: object) {
    // A place or a card has no caption, so what was typed stays.
    const text = !content || 'media' in content ? input.value.trim() : '';
    if (!text && !content) return;
    if (text) input.value = '';
    try {
      const quotes = target?.mode === 'reply' ? target.id : undefined;
      if (target?.mode === 'edit' && !content) await post('/edit', { ...parties(), id: target.id, text });
      else
        await post('/send', {
          ...parties(),
          name: identity.name,
          text: text || undefined,
          quotes,
          ...content,
        });
      finish();
    } catch (error) {
      input.value ||= text;
      throw error;
    }
  }

  attach.addEventListener('click', () => (attachments.hidden = !attachments.hidden));
  element.addEventListener('submit', (event) => {
    event.preventDefault();
    attempt(submit);
  });
  input.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    element.requestSubmit();
  });
  announceTyping(input);
  return { element, begin };
}

function announceTyping(input: HTMLElement) {
  let timer: number | undefined;
  const announce = (state: string) => {
    if (isNumber(identity.number)) post('/typing', { ...parties(), state }).catch(() => {});
  };
  input.addEventListener('input', () => {
    if (timer === undefined) announce('composing');
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = undefined;
      announce('paused');
    }, PAUSE_MS);
  });
}
