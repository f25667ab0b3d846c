import type { Connection } from '@balcao/contracts';
import { DialogContent } from '@mui/material';
import { Modal, useTexts } from '../../../../ui/index.ts';
import { Simulator } from './Simulator.tsx';
import { texts } from './texts.ts';

export default function SimulatorDialog({
  connection,
  onClose,
}: {
  connection: Connection;
  onClose: () => void;
}) {
  const t = useTexts(texts);
  return (
    <Modal title={t('botOf', { name: connection.name })} width={460} onClose={onClose} ignoreBackdrop>
      <DialogContent>
        <Simulator isOffered={({ id }) => id === connection.id} />
      </DialogContent>
    </Modal>
  );
}
