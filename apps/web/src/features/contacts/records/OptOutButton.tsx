import { api, type FullContact } from '@balcao/contracts';
import { Button, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { BellOff } from 'lucide-react';
import { useState } from 'react';
import { call } from '../../../client/index.ts';
import { ConfirmDialog, useTexts, type Texts } from '../../../ui/index.ts';

const texts = {
  optOut: { pt: 'Não enviar campanhas', en: 'Send no campaigns', es: 'No enviar campañas' },
  hasOptedOut: { pt: 'Não recebe campanhas', en: 'Gets no campaigns', es: 'No recibe campañas' },
  warning: {
    pt: 'O contato sai de todas as campanhas. O atendimento e os agendamentos continuam. Só um administrador desfaz.',
    en: 'The contact leaves all campaigns. Replies and schedules still reach them. Only an admin can undo it.',
    es: 'El contacto sale de todas las campañas. La atención y las programaciones siguen. Solo un administrador lo deshace.',
  },
  confirm: { pt: 'Descadastrar', en: 'Opt out', es: 'Dar de baja' },
} satisfies Texts;

export function OptOutButton({ contact: { id } }: { contact: FullContact }) {
  const t = useTexts(texts);
  const [isAsking, setAsking] = useState(false);
  const { data, refetch } = useQuery({
    queryKey: ['optOuts', 'contact', id],
    queryFn: () => call(api.optOuts.ofContact, { params: { id } }),
    gcTime: 0,
  });
  return (
    <>
      {data?.hasOptedOut ? (
        <Typography color="textSecondary" sx={{ mt: 2, py: 1.5 }}>
          {t('hasOptedOut')}
        </Typography>
      ) : (
        <Button variant="text" startIcon={<BellOff />} onClick={() => setAsking(true)} sx={{ mt: 2 }}>
          {t('optOut')}
        </Button>
      )}
      {isAsking && (
        <ConfirmDialog
          title={t('optOut')}
          text={t('warning')}
          confirmLabel={t('confirm')}
          color="primary"
          onConfirm={() => call(api.optOuts.addContact, { params: { id } }).then(() => refetch())}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
