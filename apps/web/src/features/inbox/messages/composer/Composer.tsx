import { can, type Ticket } from '@balcao/contracts';
import { Box, Stack } from '@mui/material';
import { StickyNote } from 'lucide-react';
import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { useUser } from '../../../../client/index.ts';
import { ActionIcon, useTexts } from '../../../../ui/index.ts';
import { changeDraft, useDraftStore } from '../drafts.ts';
import { BlockedNotice } from './BlockedNotice.tsx';
import { NoteBox } from './NoteBox.tsx';
import { ReplyBox } from './ReplyBox.tsx';
import { texts } from './texts.ts';

interface Props {
  ticket: Ticket;
  /** Why the ticket takes no replies, shown in their place. Notes can still be written. */
  obstacle?: ReactNode;
}

/** Key it by ticket. */
export function Composer({ ticket, obstacle }: Props) {
  const t = useTexts(texts);
  const draft = useDraftStore(ticket.id);
  const mode = useSyncExternalStore(draft.subscribe, () => draft.get().mode);
  // A phone's keyboard stays down on opening a ticket, but comes up for a change of mode.
  const [firstMode, setFirstMode] = useState<string | undefined>(mode);
  if (firstMode && mode !== firstMode) setFirstMode(undefined);
  const notice = ticket.contact.isBlocked ? <BlockedNotice contactId={ticket.contactId} /> : obstacle;

  const writesNotes = can(useUser(), 'notes.write');

  if (mode === 'note' && writesNotes) return <NoteBox ticketId={ticket.id} wasAskedFor={!firstMode} />;
  if (!notice) return <ReplyBox ticket={ticket} wasAskedFor={!firstMode} />;
  return (
    <Stack direction="row" sx={{ alignItems: 'center', gap: 2 }}>
      <Box sx={{ flex: 1, minWidth: 0 }}>{notice}</Box>
      {writesNotes && (
        <ActionIcon
          label={t('writeNote')}
          icon={StickyNote}
          onClick={() => changeDraft(draft, { mode: 'note' })}
        />
      )}
    </Stack>
  );
}
