import { addressOfMatch, can, seesColleagues, type ListedTicket, type Ticket } from '@balcao/contracts';
import { Button, IconButton } from '@mui/material';
import { Eye, Square, SquareCheck } from 'lucide-react';
import { memo } from 'react';
import { useUser } from '../../../../client/index.ts';
import { useTexts } from '../../../../ui/index.ts';
import { useContactName } from '../../../contacts/records/index.ts';
import type { ListView } from '../cache/listRules.ts';
import { openDialog } from '../dialogs/openDialog.ts';
import { texts } from '../texts.ts';
import { useTicketActions } from '../useTicketActions.ts';
import { addressOf } from './addressOf.ts';
import { Body, Buttons, Check, Frame, LinkBody } from './rowLayout.ts';
import { Summary } from './Summary.tsx';

interface Props {
  ticket: ListedTicket;
  view: ListView;
  /** It is the ticket on screen. */
  current: boolean;
  /** Not given outside a selection. */
  checked?: boolean;
  onCheck: (id: number, asRange: boolean) => void;
}

export const TicketRow = memo(function TicketRow({ ticket, view, current, checked, onCheck }: Props) {
  const t = useTexts(texts);
  const me = useUser();
  const name = useContactName()(ticket.contact);
  // One who cannot accept a ticket reads it as it is.
  const address = can(me, 'messages.send') ? addressOf(ticket, view) : addressOfMatch(ticket);
  const selecting = checked !== undefined;
  const summary = <Summary ticket={ticket} view={view} />;
  return (
    <Frame>
      {address ? (
        <LinkBody to={address} aria-current={current}>
          {summary}
        </LinkBody>
      ) : (
        <Body>{summary}</Body>
      )}
      <Check data-selecting={selecting}>
        <input
          type="checkbox"
          aria-label={t('select', { name })}
          tabIndex={selecting ? 0 : -1}
          checked={checked ?? false}
          onChange={({ nativeEvent }) => onCheck(ticket.id, (nativeEvent as MouseEvent).shiftKey)}
        />
        {checked ? <SquareCheck /> : <Square />}
      </Check>
      <Buttons>
        {seesColleagues(me) && (
          <IconButton
            aria-label={t('peek')}
            title={t('peek')}
            onClick={() => openDialog({ kind: 'peek', ticket })}
          >
            <Eye />
          </IconButton>
        )}
        {!address && <AcceptButton ticket={ticket} />}
      </Buttons>
    </Frame>
  );
});

function AcceptButton({ ticket }: { ticket: Ticket }) {
  const t = useTexts(texts);
  const { take, busy } = useTicketActions(ticket);
  return (
    <Button size="small" data-accept={ticket.uuid} loading={busy} onClick={take}>
      {t('accept')}
    </Button>
  );
}
