import type { Queue } from '@balcao/contracts';
import { Box, DialogContent } from '@mui/material';
import { Modal, onePane, useTexts } from '../../../../ui/index.ts';
import { Simulator } from '../simulator/Simulator.tsx';
import { OptionTree } from './OptionTree.tsx';
import { texts } from './texts.ts';

/** Each change is saved at once, so the simulator beside the tree always answers with it. */
export default function MenuDialog({ queue, onClose }: { queue: Queue; onClose: () => void }) {
  const t = useTexts(texts);
  return (
    <Modal title={t('title', { name: queue.name })} width={1040} onClose={onClose} ignoreBackdrop>
      <DialogContent
        sx={{
          display: 'grid',
          gridTemplateColumns: 'minmax(0, 1fr) 380px',
          alignItems: 'start',
          gap: 6,
          [onePane]: { gridTemplateColumns: 'minmax(0, 1fr)' },
        }}
      >
        <OptionTree queueId={queue.id} />
        <Box sx={{ position: 'sticky', top: 0 }}>
          <Simulator isOffered={({ queues }) => queues.some(({ id }) => id === queue.id)} />
        </Box>
      </DialogContent>
    </Modal>
  );
}
