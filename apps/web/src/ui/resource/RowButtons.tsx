import { Pencil, Trash2 } from 'lucide-react';
import { ActionIcon } from '../ActionIcon.tsx';
import { sharedTexts } from '../texts.ts';
import { useTexts } from '../useTexts.ts';

export function RowButtons({
  name,
  onEdit,
  onDelete,
}: {
  name: string;
  onEdit?: () => void;
  onDelete?: () => void;
}) {
  const t = useTexts(sharedTexts);
  return (
    <>
      {onEdit && <ActionIcon label={t('editNamed', { name })} icon={Pencil} onClick={onEdit} />}
      {onDelete && <ActionIcon label={t('deleteNamed', { name })} icon={Trash2} onClick={onDelete} />}
    </>
  );
}
