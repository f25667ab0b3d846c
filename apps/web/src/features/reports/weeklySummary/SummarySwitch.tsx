import { api } from '@balcao/contracts';
import { Box } from '@mui/material';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useId } from 'react';
import { call, queryClient, useUser } from '../../../client/index.ts';
import { hairline, SwitchRow, toastError, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

const queryKey = ['weeklySummary'];

export function SummarySwitch() {
  const t = useTexts(texts);
  const id = useId();
  const { email } = useUser();
  const { data } = useQuery({ queryKey, queryFn: () => call(api.weeklySummary.show) });
  const { mutate, isPending, variables } = useMutation({
    mutationFn: async (isWanted: boolean) =>
      queryClient.setQueryData(queryKey, await call(api.weeklySummary.update, { body: { isWanted } })),
    onError: toastError,
  });
  if (!data?.isAvailable) return null;

  return (
    <Box sx={{ p: 4, border: hairline, borderRadius: '10px' }}>
      <SwitchRow
        id={id}
        label={t('title')}
        hint={t('hint', { email })}
        checked={isPending ? variables : data.isWanted}
        onChange={mutate}
      />
    </Box>
  );
}
