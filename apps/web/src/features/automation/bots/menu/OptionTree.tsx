import { api, queueOptions, type QueueOption } from '@balcao/contracts';
import { Box, Button, Skeleton, Typography } from '@mui/material';
import { ListTree, Plus } from 'lucide-react';
import { useState } from 'react';
import { call, refetchResource, useResourceList } from '../../../../client/index.ts';
import {
  ConfirmDialog,
  EmptyState,
  ErrorState,
  Loading,
  sharedTexts,
  toastError,
  useTexts,
} from '../../../../ui/index.ts';
import { Branch, type TreeActions } from './Branch.tsx';
import { OptionDialog, type Editing } from './OptionDialog.tsx';
import { texts } from './texts.ts';
import { ToFlow } from './ToFlow.tsx';

const reload = () => refetchResource(queueOptions);

export function OptionTree({ queueId }: { queueId: number }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { query, rows } = useResourceList(queueOptions, '', { queueId });
  const [editing, setEditing] = useState<Editing>();
  const [deleting, setDeleting] = useState<QueueOption>();

  if (!rows && query.error) return <ErrorState error={query.error} onRetry={query.refetch} />;
  if (!rows)
    return (
      <Loading rows={4}>
        <Skeleton height={56} />
      </Loading>
    );

  const actions: TreeActions = {
    addUnder: (parentId) => setEditing({ queueId, parentId }),
    edit: setEditing,
    remove: setDeleting,
    swap: ({ id }, { option }) =>
      void call(api.queueOptions.update, { params: { id }, body: { option } }).then(reload, toastError),
  };
  const add = (
    <Button startIcon={<Plus />} onClick={() => actions.addUnder(null)}>
      {t('add')}
    </Button>
  );

  return (
    <Box>
      {rows.length === 0 ? (
        <EmptyState icon={<ListTree />} title={t('none')} text={t('noneHint')} action={add} />
      ) : (
        <>
          <Typography color="textSecondary">{t('hint')}</Typography>
          <Box sx={{ my: 3 }}>
            <Branch options={rows} parentId={null} actions={actions} />
          </Box>
          {add}
          <ToFlow queueId={queueId} />
        </>
      )}
      {editing && <OptionDialog editing={editing} onSaved={reload} onClose={() => setEditing(undefined)} />}
      {deleting && (
        <ConfirmDialog
          title={shared('deleteTitle', { name: deleting.title })}
          text={t('deleteWarning')}
          confirmLabel={shared('delete')}
          onConfirm={() => call(api.queueOptions.remove, { params: { id: deleting.id } }).then(reload)}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </Box>
  );
}
