import { can, type Ticket } from '@balcao/contracts';
import { Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { useUser } from '../../../../client/index.ts';
import { Notice, phone, SlotContent, useTexts } from '../../../../ui/index.ts';
import { ConnectionNotice, useConnectionWith } from '../../../channels/connections/index.ts';
import { Composer } from '../../messages/index.ts';
import { replyWindowNotices } from '../slots.ts';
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
          {t(ticket.whatsappId === null ? 'moveToConnection' : closed ? 'reopen' : 'accept')}
        </Button>
      }
    >
      {t(closed ? 'isClosed' : 'isPending')}
    </Notice>
  );
  const withWindow = useConnectionWith('replyWindowHours', ticket.whatsappId);
  const [isWindowClosed, setIsWindowClosed] = useState(false);
  const awaited = isWindowClosed && <Typography color="textSecondary">{t('awaitsCustomer')}</Typography>;
  return (
    <Stack sx={{ gap: 2, px: 5, pt: 3, pb: 4, [phone]: { px: 3, pb: 3 } }}>
      {!closed && <ConnectionNotice connectionId={ticket.whatsappId} />}
      {open && ticket.user && ticket.user.id !== me.id && (
        <Notice tone="info">{t('heldBy', { name: ticket.user.name })}</Notice>
      )}
      {open && withWindow && !ticket.contact.isBlocked && (
        <SlotContent
          slot={replyWindowNotices}
          props={{ ticket, connectionId: withWindow.id, onClosedChange: setIsWindowClosed }}
        />
      )}
      <Composer
        ticket={ticket}
        obstacle={
          can(me, 'messages.send') ? firstStep || awaited : <Notice tone="info">{t('mayNotReply')}</Notice>
        }
      />
    </Stack>
  );
}
