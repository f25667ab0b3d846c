import { Button } from '@mui/material';
import { useTexts } from '../../../ui/index.ts';
import type { ConnectionDialogProps } from '../slots/index.ts';

const texts = { edit: { pt: 'Editar conexão', en: 'Edit connection', es: 'Editar conexión' } };

/** In a dialog that says why a connection is down, the way back to its form. */
export function EditButton({ connection, onEdit }: Omit<ConnectionDialogProps, 'onClose'>) {
  const t = useTexts(texts);
  return (
    onEdit &&
    connection.downReason && (
      <Button variant="outlined" onClick={onEdit}>
        {t('edit')}
      </Button>
    )
  );
}
