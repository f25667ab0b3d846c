import { api, type Flow, type FlowGraph } from '@balcao/contracts';
import { Box, Button, DialogContent, Skeleton, Stack, Typography } from '@mui/material';
import { useMutation, useQuery } from '@tanstack/react-query';
import { call } from '../../../../client/index.ts';
import {
  hairline,
  Loading,
  Modal,
  Notice,
  Pill,
  RetryNotice,
  toast,
  useDates,
  useTexts,
} from '../../../../ui/index.ts';
import { withPlaces } from '../graph/layOut.ts';
import { texts } from './texts.ts';

interface Props {
  flow: Flow;
  onRestore: (graph: FlowGraph) => void;
  onClose: () => void;
}

export function VersionsDialog({ flow, onRestore, onClose }: Props) {
  const t = useTexts(texts);
  const dates = useDates();
  const params = { id: flow.id };
  const query = useQuery({
    queryKey: ['flow', flow.id, 'versions'],
    queryFn: () => call(api.flows.listVersions, { params }),
  });
  const { mutate, isPending, error } = useMutation({
    mutationFn: (version: number) => call(api.flows.showVersion, { params, query: { version } }),
    onSuccess(graph, version) {
      onRestore(withPlaces(graph));
      toast(t('restored', { version }), 'info');
      onClose();
    },
  });

  return (
    <Modal title={t('versions')} width={480} onClose={onClose}>
      <DialogContent>
        <Typography color="textSecondary" sx={{ mb: 3 }}>
          {t('versionsHint')}
        </Typography>
        {error && <Notice tone="error">{error.message}</Notice>}
        {query.data?.map(({ version, createdAt, userName }) => (
          <Stack
            key={version}
            direction="row"
            sx={{ alignItems: 'center', gap: 2, py: 2, borderTop: hairline }}
          >
            <Box sx={{ flex: 1, minWidth: 0, fontWeight: 500 }}>
              {t('version', { version })}
              {version === flow.version && <Pill>{t('current')}</Pill>}
              <Typography variant="caption" component="div" color="textSecondary" noWrap>
                {[dates.dateTime(createdAt), userName].filter(Boolean).join(' · ')}
              </Typography>
            </Box>
            <Button
              aria-label={t('restoreNamed', { version })}
              disabled={isPending}
              onClick={() => mutate(version)}
            >
              {t('restore')}
            </Button>
          </Stack>
        ))}
        {query.isPending && (
          <Loading rows={2}>
            <Skeleton height={52} />
          </Loading>
        )}
        <RetryNotice query={query} />
      </DialogContent>
    </Modal>
  );
}
