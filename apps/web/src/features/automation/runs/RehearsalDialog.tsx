import type { Rehearsal } from '@balcao/contracts';
import { Box, Button, DialogActions, DialogContent, Skeleton } from '@mui/material';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useId, type ReactNode } from 'react';
import { ErrorState, Loading, Modal, Notice, sharedTexts, toast, useTexts } from '../../../ui/index.ts';
import { RehearsalResult } from './RehearsalResult.tsx';
import { texts } from './texts.ts';

interface Props<Result> {
  name: string;
  rehearse: () => Promise<Result>;
  alsoDoes?: string;
  /** Under the headline. */
  children?: (result: Result) => ReactNode;
  /** With it, the dialog ends by asking whether to turn it on. */
  onTurnOn?: () => Promise<unknown>;
  turnOnLabel?: (result?: Result) => string | undefined;
  onClose: () => void;
}

export function RehearsalDialog<Result extends Rehearsal>(props: Props<Result>) {
  const { name, rehearse, alsoDoes, children, onTurnOn, turnOnLabel, onClose } = props;
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { data, error, refetch } = useQuery({
    queryKey: ['rehearsal', useId()],
    queryFn: rehearse,
    gcTime: 0,
  });
  const turning = useMutation({
    mutationFn: async () => onTurnOn?.(),
    onSuccess() {
      toast(t('turnedOn', { name }));
      onClose();
    },
  });

  return (
    <Modal title={t('rehearsalOf', { name })} width={720} onClose={onClose}>
      <DialogContent tabIndex={0} sx={{ display: 'grid', gridAutoRows: 'max-content', gap: 4 }}>
        {data ? (
          <RehearsalResult rehearsal={data} alsoDoes={alsoDoes}>
            {children?.(data)}
          </RehearsalResult>
        ) : error ? (
          <ErrorState error={error} onRetry={refetch} />
        ) : (
          <Loading rows={4}>
            <Skeleton height={32} />
          </Loading>
        )}
      </DialogContent>
      {turning.error && (
        <Box sx={{ px: 5, pb: 3 }}>
          <Notice tone="error">{turning.error.message}</Notice>
        </Box>
      )}
      <DialogActions>
        <Button onClick={onClose}>{onTurnOn ? t('notNow') : shared('close')}</Button>
        {onTurnOn && (
          <Button
            variant="contained"
            disabled={!data && !error}
            loading={turning.isPending}
            onClick={() => turning.mutate()}
          >
            {turnOnLabel?.(data) ?? t('turnOn')}
          </Button>
        )}
      </DialogActions>
    </Modal>
  );
}
