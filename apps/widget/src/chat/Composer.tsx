import { MOST_VISITOR_TEXT } from '@balcao/contracts';
import { useEffect, useRef, useState } from 'preact/hooks';
import { stored } from '../storage.ts';
import { reportTyping } from './conversation.ts';
import { Icon } from './Icon.tsx';
import { send } from './outbox.ts';
import { state, t } from './state.ts';

const hasKeyboard = () => matchMedia('(pointer: fine)').matches;

export function Composer({ visitor }: { visitor: string }) {
  const draft = stored<string>('sessionStorage', `draft:${visitor}`);
  const [text, setText] = useState(() => draft.read() ?? '');
  const box = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const { isOpen } = state;
  useEffect(() => {
    // Only where the visitor has come to the chat, and no keyboard would rise over it.
    if (isOpen && document.hasFocus() && hasKeyboard()) box.current?.focus();
  }, [isOpen]);

  function type(typed: string): void {
    setText(typed);
    draft.write(typed);
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (text.trim()) send({ text: text.trim() });
    type('');
    box.current?.focus();
  }

  function sendFiles(files: FileList | null | undefined): void {
    for (const file of files ?? []) send({ text: file.name, file });
  }

  return (
    <form class="composer" onSubmit={submit}>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          sendFiles(currentTarget.files);
          currentTarget.value = '';
        }}
      />
      <button type="button" class="icon" aria-label={t('attach')} onClick={() => picker.current?.click()}>
        <Icon name="attach" />
      </button>
      <textarea
        ref={box}
        rows={1}
        value={text}
        maxLength={MOST_VISITOR_TEXT}
        aria-label={t('message')}
        placeholder={t('placeholder')}
        onInput={({ currentTarget }) => {
          type(currentTarget.value);
          reportTyping();
        }}
        onPaste={({ clipboardData }) => sendFiles(clipboardData?.files)}
        onKeyDown={(event) =>
          event.key === 'Enter' && !event.shiftKey && !event.isComposing && hasKeyboard() && submit(event)
        }
      />
      <button class="icon main" aria-label={t('send')}>
        <Icon name="send" />
      </button>
    </form>
  );
}
