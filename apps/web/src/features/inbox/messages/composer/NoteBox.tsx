import { api, noteText } from '@balcao/contracts';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { call, useStore } from '../../../../client/index.ts';
import { Notice, toast, useTexts } from '../../../../ui/index.ts';
import { changeDraft, useDraftStore } from '../drafts.ts';
import { Frame, Toolbar } from './Frame.tsx';
import { ModeSwitch } from './ModeSwitch.tsx';
import { TextBox } from './TextBox.tsx';
import { texts } from './texts.ts';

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
  const isReady = note.trim().length >= (noteText.minLength ?? 1);

  function save() {
    if (isReady && !isPending) mutate(note);
    input.current?.focus();
  }

  return (
    <>
      {error && <Notice tone="error">{error.message}</Notice>}
      <Frame data-mode="note">
        <TextBox
          input={input}
          attributes={{ 'aria-label': t('noteLabel') }}
          wasAskedFor={wasAskedFor}
          placeholder={t('noteHint')}
          value={note}
          onChange={(text) => changeDraft(draft, { note: text })}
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
