import { DialogContent } from '@mui/material';
import { Modal, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';
import { TwoStepSteps } from './TwoStepSteps.tsx';

export default function TwoStepDialog({ onClose }: { onClose: () => void }) {
  const t = useTexts(texts);
  return (
    <Modal title={t('title')} onClose={onClose} ignoreBackdrop>
      <DialogContent sx={{ display: 'grid', gap: 4, pb: 5 }}>
        <TwoStepSteps onDone={onClose} />
      </DialogContent>
    </Modal>
  );
}
