import { api, noteText } from '@balcao/contracts';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { call, useStore } from '../../../../client/index.ts';
import { Notice, toast, useTexts } from '../../../../ui/index.ts';
import { changeDraft, useDraftStore } from '../drafts.ts';
import { Frame, Toolbar } from './Frame.tsx';
import { ModeSwitch } from './ModeSwitch.tsx';
import { SuggestionList } from './SuggestionList.tsx';
import { TextBox } from './TextBox.tsx';
import { texts } from './texts.ts';
import { useMentions } from './useMentions.ts';

export function NoteBox({ ticketId, wasAskedFor }: { ticketId: number; wasAskedFor: boolean }) {
  const t = useTexts(texts);
  const draft = useDraftStore(ticketId);
  const { note } = useStore(draft);
  const input = useRef<HTMLTextAreaElement>(null);
  const { mutate, isPending, error } = useMutation({
    mutationFn: (text: string) => call(api.timeline.addNote, { body: { ticketId, note: text } }),
    // The text stays until it is stored, and so does whatever was typed meanwhile.
    onSuccess(_stored, text) {
      const present = draft.get().note;
      if (present.startsWith(text)) changeDraft(draft, { note: present.slice(text.length) });
      toast(t('noteAdded'));
    },
  });
  const write = (text: string) => changeDraft(draft, { note: text });
  const mentions = useMentions(ticketId, note, input, write);
  const isReady = note.trim().length >= (noteText.minLength ?? 1);

  function save() {
    if (isReady && !isPending) mutate(note);
    input.current?.focus();
  }

  return (
    <>
      {error && <Notice tone="error">{error.message}</Notice>}
      {mentions.unreached.length > 0 && (
        <Notice tone="warning">
          {t('unreached', { names: mentions.unreached.map(({ name }) => name).join(', ') })}
        </Notice>
      )}
      <Frame data-mode="note">
        {mentions.isOpen && (
          <SuggestionList
            suggestions={mentions}
            label={t('colleagues')}
            describe={({ name, seesTicket }) => ({ name, detail: seesTicket ? '' : t('doesNotSee') })}
          />
        )}
        <TextBox
          input={input}
          attributes={{ 'aria-label': t('noteLabel'), ...mentions.attributes }}
          wasAskedFor={wasAskedFor}
          placeholder={t('noteHint')}
          value={note}
          onChange={write}
          onKeyDown={mentions.onKeyDown}
          onEnter={save}
        />
        <Toolbar>
          <ModeSwitch ticketId={ticketId} mode="note" />
          <Button disabled={!isReady} loading={isPending} onClick={save}>
            {t('saveNote')}
          </Button>
        </Toolbar>
      </Frame>
    </>
  );
}
