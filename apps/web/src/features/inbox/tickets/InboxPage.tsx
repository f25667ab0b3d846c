import { useMediaQuery } from '@mui/material';
import { useParams } from 'react-router-dom';
import { onePane, TwoPanes, useTexts } from '../../../ui/index.ts';
import { UnsendableReplies } from '../messages/index.ts';
import { TicketDialogs } from './dialogs/TicketDialogs.tsx';
import { TicketsPanel } from './list/TicketsPanel.tsx';
import { TicketPane } from './pane/TicketPane.tsx';
import { inboxAdvice } from './slots.ts';
import { texts } from './texts.ts';

export function InboxPage() {
  const t = useTexts(texts);
  const { uuid } = useParams();
  const isOnePane = useMediaQuery(onePane);
  const advice = inboxAdvice.entries.map((entry) => entry.useContent(isOnePane)).find(Boolean);

  return (
    <>
      <TwoPanes
        title={t('title')}
        path="/tickets"
        uuid={uuid}
        tabs={{ list: t('title'), item: t('ticket') }}
        list={
          <>
            <UnsendableReplies />
            {isOnePane && advice}
            <TicketsPanel />
          </>
        }
        placeholder={t('pickOne')}
        advice={!isOnePane && advice}
      >
        {uuid && <TicketPane key={uuid} uuid={uuid} />}
      </TwoPanes>
      <TicketDialogs />
    </>
  );
}
