import { api, motorcycles, type PriceReport } from '@balcao/contracts';
import { Button, DialogActions, DialogContent, LinearProgress } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { call, refetchResource } from '../../../../client/index.ts';
import {
  Modal,
  Notice,
  refuseIfTooLarge,
  sharedTexts,
  SheetPicker,
  toast,
  useTexts,
} from '../../../../ui/index.ts';
import { PricePreview } from './PricePreview.tsx';
import { texts } from './texts.ts';

export function PriceImportDialog({ onClose }: { onClose: () => void }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const reading = useMutation({
    async mutationFn(file: File) {
      await refuseIfTooLarge(file);
      return call(api.priceList.preview, { upload: { files: [file] } });
    },
  });
  const applying = useMutation({
    mutationFn: ({ changes }: PriceReport) => call(api.priceList.apply, { body: { prices: changes } }),
    async onSuccess({ changes, refusals }) {
      await refetchResource(motorcycles);
      toast(t('applied', { count: changes.length }));
      for (const refusal of refusals.slice(0, 2)) toast(t('refusedLate', refusal), 'warning');
      onClose();
    },
  });
  const { data: report } = reading;
  const error = reading.error ?? applying.error;

  return (
    <Modal title={t('import')} onClose={onClose} width={report ? 760 : 520} ignoreBackdrop>
      <DialogContent
        tabIndex={0}
        sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 4, outlineOffset: -2 }}
      >
        {error && <Notice tone="error">{error.message}</Notice>}
        {reading.isPending && <LinearProgress aria-label={t('reading')} sx={{ my: 12 }} />}
        {!reading.isPending && !report && (
          <SheetPicker hint={t('importHint')} onChoose={(file) => file && reading.mutate(file)} />
        )}
        {report && <PricePreview report={report} />}
      </DialogContent>
      <DialogActions>
        {report && (
          <Button onClick={reading.reset} sx={{ mr: 'auto' }}>
            {t('otherFile')}
          </Button>
        )}
        <Button onClick={onClose}>{shared('cancel')}</Button>
        {report && (
          <Button
            variant="contained"
            disabled={report.changes.length === 0}
            loading={applying.isPending}
            onClick={() => applying.mutate(report)}
          >
            {t('apply')}
          </Button>
        )}
      </DialogActions>
    </Modal>
  );
}
