import { api, can } from '@balcao/contracts';
import { Button, Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Link, useLocation } from 'react-router-dom';
import { call, refetch, useLiveEvent, useUser } from '../../../client/index.ts';
import { Notice, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

const queryKey = ['unstaffed'];
const reload = () => void refetch(queryKey);

/** Warns an admin of the queues and connections whose customers no agent would see. */
export function UnstaffedWarning() {
  const t = useTexts(texts);
  const { pathname } = useLocation();
  const enabled = can(useUser(), 'queues.manage');
  const { data } = useQuery({
    queryKey,
    queryFn: () => call(api.assignment.listUnstaffed),
    enabled,
    refetchOnMount: 'always',
  });
  useLiveEvent('queue', reload);
  useLiveEvent('user', reload);
  useLiveEvent('whatsapp', reload);

  const warnings = (
    [
      { rows: data?.queues ?? [], text: 'unstaffed', screen: '/users', way: 'toUsers' },
      { rows: data?.connections ?? [], text: 'queueless', screen: '/connections', way: 'toConnections' },
    ] as const
  ).filter(({ rows }) => rows.length > 0);
  if (warnings.length === 0) return null;
  return (
    <Stack sx={{ gap: 2, mb: 4 }}>
      {warnings.map(({ rows, text, screen, way }) => (
        <Notice
          key={text}
          tone="warning"
          action={
            pathname !== screen && (
              <Button size="small" component={Link} to={screen}>
                {t(way)}
              </Button>
            )
          }
        >
          {t(text, { names: rows.map(({ name }) => name).join(', ') })}
        </Notice>
      ))}
    </Stack>
  );
}
