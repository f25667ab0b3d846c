import type { Ticket } from '@balcao/contracts';
import { Button, Stack, Typography } from '@mui/material';
import { Suspense, useState } from 'react';
import { useUser } from '../../../client/index.ts';
import { Notice, phone, useTexts } from '../../../ui/index.ts';
import { ConnectionNotice } from '../../connections/index.ts';
import { Composer } from '../../messages/index.ts';
import { useOfficial } from '../../official/index.ts';
import { ReplyWindow } from '../../templates/index.ts';
import { texts } from '../texts.ts';
import { useTicketActions } from '../useTicketActions.ts';

/** The composer with whatever the agent should know first, or the step that leads to it. */
export function ReplyArea({ ticket }: { ticket: Ticket }) {
  const t = useTexts(texts);
  const me = useUser();
  const { take, busy } = useTicketActions(ticket);
  const open = ticket.status === 'open';
  const closed = ticket.status === 'closed';
  const firstStep = !open && (
    <Notice
      tone="info"
      action={
        <Button variant="contained" loading={busy} onClick={() => take()}>
          {t(closed ? 'reopen' : 'accept')}
        </Button>
      }
    >
      {t(closed ? 'isClosed' : 'isPending')}
    </Notice>
  );
  const official = useOfficial(ticket.whatsappId);
  const [isShut, setIsShut] = useState(false);
  const awaited = isShut && <Typography color="textSecondary">{t('awaitsCustomer')}</Typography>;
  return (
    <Stack sx={{ gap: 2, px: 5, pt: 3, pb: 4, [phone]: { px: 3, pb: 3 } }}>
      {!closed && <ConnectionNotice connectionId={ticket.whatsappId} />}
      {open && ticket.user && ticket.user.id !== me.id && (
        <Notice tone="info">{t('heldBy', { name: ticket.user.name })}</Notice>
      )}
      <Suspense>
        {open && official && !ticket.contact.isBlocked && (
          <ReplyWindow ticket={ticket} connectionId={official.id} onShut={setIsShut} />
        )}
      </Suspense>
      <Composer ticket={ticket} obstacle={firstStep || awaited} />
    </Stack>
  );
}
