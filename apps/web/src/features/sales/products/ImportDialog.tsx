import { api, products, writeMoney, type ProductImport } from '@balcao/contracts';
import { Button, DialogActions, DialogContent, LinearProgress, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { call, refetchResource } from '../../../client/index.ts';
import {
  Modal,
  Notice,
  ResourceTable,
  rowTints,
  sharedTexts,
  SheetPicker,
  toast,
  useTexts,
} from '../../../ui/index.ts';
import { texts } from './texts.ts';

const MOST_SHOWN = 200;

const send = (file: File, isPreview: boolean) =>
  call(api.products.import, { query: { isPreview }, upload: { files: [file] } });

export function ImportDialog({ onClose }: { onClose: () => void }) {
  const t = useTexts({ ...sharedTexts, ...texts });
  const preview = useMutation({ mutationFn: (file: File) => send(file, true) });
  const applying = useMutation({
    mutationFn: (file: File) => send(file, false),
    async onSuccess() {
      await refetchResource(products);
      toast(t('imported'));
      onClose();
    },
  });
  const { data: plan, variables: file } = preview;
  const error = applying.error ?? preview.error;
  return (
    <Modal title={t('importTitle')} width={plan ? 680 : 520} ignoreBackdrop onClose={onClose}>
      <DialogContent sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 3 }} tabIndex={0}>
        {error && <Notice tone="error">{error.message}</Notice>}
        {preview.isPending && <LinearProgress aria-label={t('loading')} />}
        {plan ? <Plan {...plan} /> : <SheetPicker hint={t('columns')} onChoose={preview.mutate} />}
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t('cancel')}</Button>
        {plan && file && (
          <Button
            variant="contained"
            disabled={plan.changes.length === 0}
            loading={applying.isPending}
            onClick={() => applying.mutate(file)}
          >
            {t('import')}
          </Button>
        )}
      </DialogActions>
    </Modal>
  );
}

function Plan({ changes, unchanged, refusals }: ProductImport) {
  const t = useTexts({ ...sharedTexts, ...texts });
  const rows = [
    ...refusals.map(({ row, name, cause }) => ({ id: row, name, outcome: t(cause), isRefused: true })),
    ...changes.map(({ row, name, price, formerPrice }) => ({
      id: row,
      name,
      outcome: [...new Set([formerPrice ?? price, price])].map((amount) => writeMoney(amount)).join(' → '),
      isRefused: false,
    })),
  ];
  return (
    <>
      <Typography>
        {t('summary', { changes: changes.length, unchanged, refusals: refusals.length })}
      </Typography>
      {rows.length > 0 && (
        <ResourceTable
          label={t('title')}
          rows={rows.slice(0, MOST_SHOWN)}
          tintOf={({ isRefused }) => (isRefused ? rowTints.red : undefined)}
          columns={[
            { header: t('row'), cell: ({ id }) => id, width: 70, isLabelled: true },
            { header: t('name'), cell: ({ name }) => name },
            { header: t('price'), cell: ({ outcome }) => outcome },
          ]}
        />
      )}
      {rows.length > MOST_SHOWN && (
        <Typography color="textSecondary">{t('firstOnly', { count: MOST_SHOWN })}</Typography>
      )}
    </>
  );
}
