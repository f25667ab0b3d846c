import { api, hasFeature, type OpenedPanel, type Ticket } from '@balcao/contracts';
import { Box, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { ExternalLink, RefreshCw } from 'lucide-react';
import { useState } from 'react';
import { call, useUser } from '../../../client/index.ts';
import { ActionIcon, hairline, Notice, RetryNotice, toastError, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

/** It may not lead the agent's tab elsewhere. Its own origin is its own, since no page of ours can be framed. */
const SANDBOX =
  'allow-scripts allow-same-origin allow-forms allow-popups allow-popups-to-escape-sandbox allow-downloads';

const openPanels = (id: number) => call(api.panels.open, { params: { id } });

export default function TicketPanels({ ticket: { id, contactId } }: { ticket: Ticket }) {
  const query = useQuery({
    queryKey: ['ticketPanels', id, contactId],
    queryFn: () => openPanels(id),
    enabled: hasFeature(useUser().company, 'useExternalApi'),
    // A kept address would have expired.
    gcTime: 0,
  });
  if (!query.data) return <RetryNotice query={query} />;
  return query.data.map((panel) => (
    <Frame key={`${id} ${contactId} ${panel.id}`} ticketId={id} panel={panel} />
  ));
}

/** Browsers block a plain page inside a secure one, unless it is on this computer. */
const isBlocked = ({ protocol, hostname }: URL) =>
  location.protocol === 'https:' && protocol === 'http:' && !['localhost', '127.0.0.1'].includes(hostname);

function Frame({ ticketId, panel }: { ticketId: number; panel: OpenedPanel }) {
  const t = useTexts(texts);
  const { name, height } = panel;
  // A refetch must not load the page again under what the agent has typed in it.
  const [{ url, turn }, setShown] = useState({ url: panel.url, turn: 0 });
  const withFreshUrl = (use: (fresh: string) => void) => () =>
    void openPanels(ticketId).then(
      (all) => use(all.find(({ id }) => id === panel.id)?.url ?? url),
      toastError,
    );

  return (
    <Box component="section" aria-label={name} sx={{ borderTop: hairline }}>
      <Stack direction="row" sx={{ alignItems: 'center', pl: 4, pr: 2, py: 2 }}>
        <Typography component="h3" noWrap sx={{ flex: 1, fontWeight: 600 }}>
          {name}
        </Typography>
        <ActionIcon
          label={t('reload', { name })}
          icon={RefreshCw}
          onClick={withFreshUrl((fresh) => setShown({ url: fresh, turn: turn + 1 }))}
        />
        <ActionIcon
          label={t('openApart', { name })}
          icon={ExternalLink}
          onClick={withFreshUrl((fresh) => void window.open(fresh, '_blank', 'noreferrer'))}
        />
      </Stack>
      {isBlocked(new URL(url)) ? (
        <Box sx={{ px: 4, pb: 4 }}>
          <Notice tone="error">{t('needsHttps')}</Notice>
        </Box>
      ) : (
        <Box
          key={turn}
          component="iframe"
          title={name}
          src={url}
          sandbox={SANDBOX}
          referrerPolicy="no-referrer"
          sx={{ display: 'block', width: '100%', height, border: 0 }}
        />
      )}
    </Box>
  );
}
