import { api } from '@balcao/contracts';
import { Box, Button, DialogContent, Stack, Typography } from '@mui/material';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Monitor, Smartphone } from 'lucide-react';
import { call, refetch } from '../../../client/index.ts';
import {
  hairline,
  Modal,
  Notice,
  Pill,
  RetryNotice,
  useDates,
  useTexts,
  type Texts,
} from '../../../ui/index.ts';

const texts = {
  title: { pt: 'Sessões abertas', en: 'Your sessions', es: 'Sesiones abiertas' },
  text: {
    pt: 'Onde a sua conta está aberta. Se não reconhecer uma, encerre-a e troque a senha.',
    en: 'Where your account is open. If you do not know one, end it and change your password.',
    es: 'Dónde está abierta tu cuenta. Si no reconoces una, ciérrala y cambia la contraseña.',
  },
  desktop: { pt: 'Computador', en: 'Computer', es: 'Ordenador' },
  phone: { pt: 'Celular', en: 'Phone', es: 'Móvil' },
  current: { pt: 'Esta', en: 'This one', es: 'Esta' },
  end: { pt: 'Encerrar', en: 'End', es: 'Cerrar' },
  endOthers: { pt: 'Encerrar todas as outras', en: 'End all the others', es: 'Cerrar todas las demás' },
} satisfies Texts;

const queryKey = ['sessions'];

export default function SessionsDialog({ onClose }: { onClose: () => void }) {
  const t = useTexts(texts);
  const dates = useDates();
  const query = useQuery({ queryKey, queryFn: () => call(api.sessions.list) });
  const { mutate: end, error } = useMutation({
    mutationFn: (id?: string) =>
      id ? call(api.sessions.end, { params: { id } }) : call(api.sessions.endOthers),
    onSettled: () => refetch(queryKey),
  });

  return (
    <Modal title={t('title')} width={480} onClose={onClose}>
      <DialogContent sx={{ display: 'grid', gap: 3 }}>
        <Typography color="textSecondary">{t('text')}</Typography>
        <Box component="ul" sx={{ m: 0, p: 0 }}>
          {query.data?.map(({ id, device, browser, address, lastSeenAt, isCurrent }) => (
            <Stack
              key={id}
              component="li"
              direction="row"
              sx={{ alignItems: 'center', gap: 3, py: 2, borderTop: hairline }}
            >
              {device === 'phone' ? <Smartphone /> : <Monitor />}
              <Box sx={{ flex: 1, minWidth: 0 }}>
                <Typography sx={{ fontWeight: 500 }}>{browser || t(device)}</Typography>
                <Typography variant="caption" color="textSecondary">
                  {[address, dates.dateTime(lastSeenAt)].filter(Boolean).join(' · ')}
                </Typography>
              </Box>
              {isCurrent ? (
                <Pill>{t('current')}</Pill>
              ) : (
                <Button size="small" onClick={() => end(id)}>
                  {t('end')}
                </Button>
              )}
            </Stack>
          ))}
        </Box>
        <RetryNotice query={query} />
        {error && <Notice tone="error">{error.message}</Notice>}
        {(query.data?.length ?? 0) > 2 && <Button onClick={() => end(undefined)}>{t('endOthers')}</Button>}
      </DialogContent>
    </Modal>
  );
}
