import { useMediaQuery } from '@mui/material';
import { Suspense } from 'react';
import { useParams } from 'react-router-dom';
import { onePane, TwoPanes, useTexts } from '../../ui/index.ts';
import { FirstSteps, useChecklist } from '../checklist/index.ts';
import { TicketDialogs } from './dialogs/TicketDialogs.tsx';
import { TicketsPanel } from './list/TicketsPanel.tsx';
import { TicketPane } from './pane/TicketPane.tsx';
import { texts } from './texts.ts';

export default function InboxPage() {
  const t = useTexts(texts);
  const { uuid } = useParams();
  const checklist = useChecklist();
  const isOnePane = useMediaQuery(onePane);
  const firstSteps = checklist && (
    <Suspense>
      <FirstSteps checklist={checklist} brief={isOnePane} />
    </Suspense>
  );

  return (
    <>
      <TwoPanes
        title={t('title')}
        path="/tickets"
        uuid={uuid}
        tabs={{ list: t('title'), item: t('ticket') }}
        list={
          <>
            {isOnePane && firstSteps}
            <TicketsPanel />
          </>
        }
        placeholder={t('pickOne')}
        advice={!isOnePane && firstSteps}
      >
        {uuid && <TicketPane key={uuid} uuid={uuid} />}
      </TwoPanes>
      <TicketDialogs />
    </>
  );
}
