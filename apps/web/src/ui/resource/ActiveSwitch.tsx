import type { Resource } from '@balcao/contracts';
import { Switch } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { callUnchecked, replaceRow } from '../../client/index.ts';
import { toast } from '../Toasts.tsx';
import { useTexts, type Texts } from '../useTexts.ts';

const texts = {
  activeNamed: { pt: 'Ativo: {name}', en: 'Active: {name}', es: 'Activo: {name}' },
  switched: { pt: 'Status atualizado com sucesso!', en: 'Status updated.', es: 'Estado actualizado.' },
} satisfies Texts;

interface Props {
  resource: Resource;
  row: { id: number } & ({ active: boolean } | { isActive: boolean } | { isOn: boolean });
  name: string;
  saved?: string;
  failed?: string;
}

/** It saves at once. */
export function ActiveSwitch({ resource, row, name, saved, failed }: Props) {
  const t = useTexts(texts);
  const field = (['active', 'isActive', 'isOn'] as const).find((known) => known in row) ?? 'active';
  const isActive = Boolean(row[field as keyof typeof row]);
  const { mutate, isPending, variables } = useMutation({
    mutationFn: (isOn: boolean) =>
      callUnchecked(resource.endpoints.update, { params: { id: row.id }, body: { [field]: isOn } }),
    onSuccess(changed) {
      replaceRow(resource, changed as Props['row']);
      toast(saved ?? t('switched'));
    },
    onError: ({ message }) => toast(failed ? `${failed}: ${message}` : message, 'error'),
  });
  return (
    <Switch
      checked={isPending ? variables : isActive}
      onChange={(_event, isOn) => mutate(isOn)}
      slotProps={{ input: { role: 'switch', 'aria-label': t('activeNamed', { name }) } }}
    />
  );
}
