import { place, type Place } from '@balcao/contracts';
import { Button, DialogActions, DialogContent } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { LocateFixed } from 'lucide-react';
import { useFormContext } from 'react-hook-form';
import { z } from 'zod';
import {
  Form,
  Modal,
  Notice,
  sharedTexts,
  SubmitButton,
  TextField,
  useTexts,
  type Texts,
} from '../../../../ui/index.ts';
import { readCoordinates } from './readCoordinates.ts';

const texts = {
  title: { pt: 'Enviar localização', en: 'Send a location', es: 'Enviar ubicación' },
  where: {
    pt: 'Coordenadas ou link do mapa',
    en: 'Coordinates or map link',
    es: 'Coordenadas o enlace del mapa',
  },
  unreadable: {
    pt: 'Não há coordenadas aí. Se for um link curto, abra-o e copie o endereço completo.',
    en: 'There are no coordinates in that. If it is a short link, open it and copy the full address.',
    es: 'Ahí no hay coordenadas. Si es un enlace corto, ábrelo y copia la dirección completa.',
  },
  locate: { pt: 'Usar minha posição', en: 'Use my position', es: 'Usar mi posición' },
  notLocated: {
    pt: 'O navegador não informou a posição. Ele precisa da sua permissão e de HTTPS.',
    en: 'The browser did not give the position. It needs your permission, and HTTPS.',
    es: 'El navegador no dio la posición. Necesita tu permiso y HTTPS.',
  },
  name: {
    pt: 'Nome do lugar (opcional)',
    en: 'Name of the place (optional)',
    es: 'Nombre del lugar (opcional)',
  },
  address: { pt: 'Endereço (opcional)', en: 'Address (optional)', es: 'Dirección (opcional)' },
  send: { pt: 'Enviar', en: 'Send', es: 'Enviar' },
} satisfies Texts;

export default function LocationDialog({
  onSend,
  onClose,
}: {
  onSend: (place: Place) => void;
  onClose: () => void;
}) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const schema = place
    .pick({ name: true, address: true })
    .extend({ where: z.string().refine(readCoordinates, t('unreadable')) });

  async function send({ where, name, address }: z.input<typeof schema>) {
    const point = readCoordinates(where);
    if (point) onSend({ ...point, name: name?.trim() || undefined, address: address?.trim() || undefined });
    onClose();
  }

  return (
    <Modal title={t('title')} onClose={onClose} ignoreBackdrop>
      <Form schema={schema} initial={{ where: '', name: '', address: '' }} onSubmit={send}>
        <DialogContent sx={{ display: 'grid', gap: 4 }}>
          <TextField name="where" label={t('where')} placeholder="-19.9321, -43.9380" autoFocus />
          <LocateButton />
          <TextField name="name" label={t('name')} />
          <TextField name="address" label={t('address')} />
        </DialogContent>
        <DialogActions>
          <Button onClick={onClose}>{shared('cancel')}</Button>
          <SubmitButton>{t('send')}</SubmitButton>
        </DialogActions>
      </Form>
    </Modal>
  );
}

function LocateButton() {
  const t = useTexts(texts);
  const { setValue } = useFormContext();
  const { mutate, isPending, isError } = useMutation({
    mutationFn: () =>
      new Promise<GeolocationPosition>((resolve, reject) =>
        navigator.geolocation.getCurrentPosition(resolve, reject, { timeout: 15_000 }),
      ),
    onSuccess: ({ coords }) =>
      setValue('where', `${coords.latitude.toFixed(6)}, ${coords.longitude.toFixed(6)}`, {
        shouldValidate: true,
      }),
  });
  return (
    <>
      <Button
        startIcon={<LocateFixed />}
        loading={isPending}
        onClick={() => mutate()}
        sx={{ justifySelf: 'start', mt: -2 }}
      >
        {t('locate')}
      </Button>
      {isError && <Notice tone="error">{t('notLocated')}</Notice>}
    </>
  );
}
