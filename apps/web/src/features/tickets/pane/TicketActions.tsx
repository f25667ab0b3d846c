import type { Ticket } from '@balcao/contracts';
import { Button } from '@mui/material';
import { Check, Undo2 } from 'lucide-react';
import { ActionIcon, useTexts } from '../../../ui/index.ts';
import { texts } from '../texts.ts';
import { useTicketActions } from '../useTicketActions.ts';

export function TicketActions({ ticket }: { ticket: Ticket }) {
  const t = useTexts(texts);
  const { giveBack, resolve, busy } = useTicketActions(ticket);
  return (
    <>
      {ticket.status === 'open' && (
        <ActionIcon label={t('return')} icon={Undo2} disabled={busy} onClick={giveBack} />
      )}
      {ticket.status !== 'closed' && (
        <Button startIcon={<Check />} disabled={busy} onClick={resolve}>
          {t('resolve')}
        </Button>
      )}
    </>
  );
}
