import { api, type TicketSequence } from '@balcao/contracts';
import { Box, Button, DialogContent, Skeleton, Stack, Typography } from '@mui/material';
import { useMutation, useQuery } from '@tanstack/react-query';
import { ListChecks } from 'lucide-react';
import { call, queryClient, useLiveEvent } from '../../../client/index.ts';
import {
  EmptyState,
  ErrorState,
  hairline,
  Loading,
  Modal,
  Notice,
  useDates,
  useTexts,
} from '../../../ui/index.ts';
import type { DialogProps } from '../../inbox/tickets/index.ts';
import { texts } from './texts.ts';

export default function TicketSequencesDialog({ ticket: { id: ticketId }, onClose }: DialogProps) {
  const t = useTexts(texts);
  const dates = useDates();
  const queryKey = ['ticketSequences', ticketId];
  const { data, error, refetch } = useQuery({
    queryKey,
    queryFn: () => call(api.sequences.listInTicket, { params: { id: ticketId } }),
    gcTime: 0,
  });
  useLiveEvent('timeline', ({ entry }) => void (entry.ticketId === ticketId && refetch()));
  const change = useMutation({
    mutationFn: ({ id, run }: TicketSequence) =>
      call(api.sequences[run ? 'stop' : 'start'], { params: { id }, body: { ticketId } }),
    onSuccess: (listed) => queryClient.setQueryData(queryKey, listed),
  });

  const stateOf = ({ run, stepCount: count }: TicketSequence) =>
    run?.dueAt
      ? [
          t('running'),
          t('progress', { done: run.stepsDone, count }),
          t('next', { at: dates.dateTime(run.dueAt) }),
        ].join(' · ')
      : t('stepCount', { count });

  return (
    <Modal title={t('title')} width={520} onClose={onClose}>
      <DialogContent>
        {change.error && <Notice tone="error">{change.error.message}</Notice>}
        {data?.map((sequence) => (
          <Stack
            key={sequence.id}
            direction="row"
            sx={{ alignItems: 'center', gap: 3, py: 2.5, '& + &': { borderTop: hairline } }}
          >
            <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
              <Typography sx={{ fontWeight: 500 }}>{sequence.name}</Typography>
              <Typography color={sequence.run ? 'success' : 'textSecondary'}>{stateOf(sequence)}</Typography>
            </Box>
            <Button
              aria-label={t(sequence.run ? 'stopNamed' : 'startNamed', { name: sequence.name })}
              loading={change.isPending && change.variables.id === sequence.id}
              onClick={() => change.mutate(sequence)}
            >
              {t(sequence.run ? 'stop' : 'start')}
            </Button>
          </Stack>
        ))}
        {data?.length === 0 && (
          <EmptyState icon={<ListChecks />} title={t('noneOn')} text={t('noneOnHint')} />
        )}
        {!data &&
          (error ? (
            <ErrorState error={error} onRetry={refetch} />
          ) : (
            <Loading rows={2}>
              <Skeleton height={48} />
            </Loading>
          ))}
      </DialogContent>
    </Modal>
  );
}
