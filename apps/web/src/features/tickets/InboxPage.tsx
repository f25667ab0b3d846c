import { Box, Stack, Typography, useMediaQuery } from '@mui/material';
import { Suspense } from 'react';
import { useParams } from 'react-router-dom';
import { hairline, Logo, onePane, PageTitle, useTexts, visuallyHidden } from '../../ui/index.ts';
import { FirstSteps, useChecklist } from '../checklist/index.ts';
import { TicketDialogs } from './dialogs/TicketDialogs.tsx';
import { TicketsPanel } from './list/TicketsPanel.tsx';
import { TicketPane } from './pane/TicketPane.tsx';
import { PaneTabs } from './PaneTabs.tsx';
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

  // With room for one pane the other is hidden, not removed, so that the list keeps its position.
  const alone = (shown: boolean) => ({
    position: 'absolute',
    inset: 0,
    width: 'auto',
    border: 0,
    visibility: shown ? 'visible' : 'hidden',
    opacity: Number(shown),
  });

  return (
    <>
      <PageTitle>{t('title')}</PageTitle>
      <Box component="h1" sx={visuallyHidden}>
        {t('title')}
      </Box>
      <Stack direction="row" sx={{ flex: 1, minHeight: 0, position: 'relative' }}>
        <Stack sx={{ width: 340, flexShrink: 0, borderRight: hairline, [onePane]: alone(!uuid) }}>
          {isOnePane && firstSteps}
          <TicketsPanel selectedUuid={uuid} />
        </Stack>
        <Stack sx={{ flex: 1, minWidth: 0, bgcolor: 'background.paper', [onePane]: alone(Boolean(uuid)) }}>
          {uuid ? (
            <TicketPane key={uuid} uuid={uuid} />
          ) : (
            <Stack sx={{ flex: 1, alignItems: 'center', justifyContent: 'center', gap: 4 }}>
              <Logo size={40} />
              <Typography color="textSecondary">{t('pickOne')}</Typography>
              {!isOnePane && firstSteps}
            </Stack>
          )}
        </Stack>
      </Stack>
      <PaneTabs uuid={uuid} />
      <TicketDialogs />
    </>
  );
}
