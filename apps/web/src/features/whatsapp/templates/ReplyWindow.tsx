import { api, writeDuration } from '@balcao/contracts';
import { Button, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Timer } from 'lucide-react';
import { lazy, Suspense, useEffect, useState } from 'react';
import { call, refetch, useLiveEvent } from '../../../client/index.ts';
import { Notice, RetryNotice, useTexts } from '../../../ui/index.ts';
import { useConnection } from '../../channels/connections/index.ts';
import type { ReplyWindowProps } from '../../inbox/tickets/index.ts';
import { texts } from './texts.ts';

const TemplateDialog = lazy(() => import('./TemplateDialog.tsx'));

const MINUTE = 60_000;

/** How long a connection still takes replies and, where it has templates, the way to one. */
export default function ReplyWindow({
  ticket: { id, contactId },
  connectionId,
  onClosedChange,
}: ReplyWindowProps) {
  const t = useTexts(texts);
  const { templates, replyWindowHours, agentWindowHours } = useConnection(connectionId)?.abilities ?? {};
  const [isChoosing, setIsChoosing] = useState(false);
  const queryKey = ['replyWindow', id];
  // The server says when it has closed, since this computer's clock may be wrong.
  const query = useQuery({
    queryKey,
    queryFn: () => call(api.cloudApi.replyWindow, { params: { id } }),
    refetchInterval: ({ state }) => (state.data?.closesAt || state.data?.agentsCloseAt ? MINUTE : false),
    refetchOnWindowFocus: true,
  });
  useLiveEvent('appMessage', ({ action, message, contact }) => {
    if (action === 'create' && !message.fromMe && contact.id === contactId) void refetch(queryKey);
  });
  const isClosed = query.data?.closesAt === null && !query.data.agentsCloseAt;
  useEffect(() => {
    onClosedChange(isClosed);
    return () => onClosedChange(false);
  }, [isClosed, onClosedChange]);

  if (!query.data) return <RetryNotice query={query} />;
  const { closesAt, agentsCloseAt, refusesMarketing } = query.data;
  const left = Math.max(
    1,
    Math.floor((Date.parse(closesAt ?? agentsCloseAt ?? '') - query.dataUpdatedAt) / MINUTE),
  );
  const choose = templates && (
    <Button
      size="small"
      variant={isClosed ? 'contained' : 'text'}
      onClick={() => setIsChoosing(true)}
      sx={{ flex: 'none' }}
    >
      {t('sendTemplate')}
    </Button>
  );
  return (
    <>
      {isClosed ? (
        <Notice tone="warning" action={choose}>
          {templates
            ? t('isClosed')
            : t('isOver', { time: writeDuration((agentWindowHours ?? replyWindowHours ?? 0) * 3600) })}
        </Notice>
      ) : (
        <Stack
          direction="row"
          sx={{
            alignItems: 'center',
            gap: 1.5,
            my: templates ? -1 : 0,
            color: left >= 60 ? 'text.secondary' : 'warning.main',
          }}
        >
          <Timer />
          <Typography variant="caption" sx={{ flex: 1 }}>
            {t(closesAt ? 'timeLeft' : 'agentsTimeLeft', { time: writeDuration(left * 60) })}
          </Typography>
          {choose}
        </Stack>
      )}
      <Suspense>
        {isChoosing && (
          <TemplateDialog
            ticketId={id}
            connectionId={connectionId}
            refusesMarketing={refusesMarketing}
            onClose={() => setIsChoosing(false)}
          />
        )}
      </Suspense>
    </>
  );
}
