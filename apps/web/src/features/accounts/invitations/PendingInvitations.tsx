import { api, type Invitation } from '@balcao/contracts';
import { Box, Button, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { call, refetch, useLiveEvent } from '../../../client/index.ts';
import {
  ActionIcon,
  copyText,
  hairline,
  RetryNotice,
  toast,
  toastError,
  useDates,
  useTexts,
} from '../../../ui/index.ts';
import { useRightsText } from '../roles/index.ts';
import { texts } from './texts.ts';

const queryKey = ['invitations'];

export const refetchInvitations = (): Promise<void> => refetch(queryKey);
export const linkOf = ({ path }: Invitation): string => location.origin + path;

export function PendingInvitations() {
  const t = useTexts(texts);
  const dates = useDates();
  const rightsOf = useRightsText();
  const query = useQuery({ queryKey, queryFn: () => call(api.invitations.list) });
  useLiveEvent('user', ({ action }) => action === 'create' && void refetchInvitations());
  if (!query.data?.length) return <RetryNotice query={query} />;

  const renew = (id: number) =>
    call(api.invitations.renew, { params: { id } })
      .then(refetchInvitations)
      .then(() => toast(t('renewed')), toastError);
  const cancel = (id: number) =>
    call(api.invitations.remove, { params: { id } }).then(refetchInvitations, toastError);

  return (
    <Box
      component="section"
      aria-label={t('pending')}
      sx={{ mb: 5, px: 3, py: 2, border: hairline, borderRadius: '10px' }}
    >
      <Typography component="h2" sx={{ fontWeight: 600 }}>
        {t('pending')}
      </Typography>
      <Box component="ul" sx={{ m: 0, p: 0, maxHeight: 200, overflowY: 'auto' }}>
        {query.data.map((invitation) => {
          const { id, email, usesLeft, isExpired, isMailed, expiresAt } = invitation;
          const name = email ?? t('link', { count: usesLeft });
          return (
            <Stack
              key={id}
              component="li"
              direction="row"
              sx={{ flexWrap: 'wrap', alignItems: 'center', columnGap: 1 }}
            >
              <Typography sx={{ flex: '1 1 240px', overflowWrap: 'anywhere' }}>
                {name}{' '}
                <Box component="span" sx={{ color: isExpired ? 'error.main' : 'text.secondary' }}>
                  · {rightsOf(invitation)} ·{' '}
                  {isExpired ? t('expired') : t('until', { date: dates.date(expiresAt) })}
                </Box>
              </Typography>
              {!isExpired && (
                <Button
                  variant="text"
                  size="small"
                  onClick={() => void copyText(linkOf(invitation)).then(() => toast(t('copied')))}
                >
                  {t('copy')}
                </Button>
              )}
              <Button variant="text" size="small" onClick={() => void renew(id)}>
                {t(isMailed ? 'resend' : 'renew')}
              </Button>
              <ActionIcon label={t('cancel', { name })} icon={X} onClick={() => void cancel(id)} />
            </Stack>
          );
        })}
      </Box>
    </Box>
  );
}
