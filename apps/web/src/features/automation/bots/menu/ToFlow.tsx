import { api, can } from '@balcao/contracts';
import { Button, Stack, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { Waypoints } from 'lucide-react';
import { call, navigate, useUser } from '../../../../client/index.ts';
import { hairline, toastError, useTexts } from '../../../../ui/index.ts';
import { texts } from './texts.ts';

export function ToFlow({ queueId }: { queueId: number }) {
  const t = useTexts(texts);
  const user = useUser();
  const { mutate, isPending } = useMutation({
    mutationFn: () => call(api.flows.fromMenu, { body: { queueId } }),
    onSuccess: ({ id }) => navigate(`/flows/${id}`),
    onError: toastError,
  });
  if (!can(user, 'automation.manage')) return null;

  return (
    <Stack
      direction="row"
      sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 3, mt: 4, pt: 4, borderTop: hairline }}
    >
      <Typography color="textSecondary" sx={{ flex: '1 1 240px' }}>
        {t('toFlowHint')}
      </Typography>
      <Button startIcon={<Waypoints />} loading={isPending} onClick={() => mutate()}>
        {t('toFlow')}
      </Button>
    </Stack>
  );
}
