import { api, contacts, urlOf, type FullContact } from '@balcao/contracts';
import { Box, Button, Stack, Typography } from '@mui/material';
import { Download, Eraser } from 'lucide-react';
import { useState } from 'react';
import { call, refetchResource } from '../../../../client/index.ts';
import {
  ConfirmDialog,
  hairline,
  RemovalEffects,
  toast,
  useTexts,
  type Texts,
} from '../../../../ui/index.ts';
import { useContactName } from '../useContactName.ts';

const texts = {
  title: { pt: 'Dados pessoais (LGPD)', en: 'Personal data (LGPD)', es: 'Datos personales (LGPD)' },
  text: {
    pt: 'Para quando esta pessoa pedir uma cópia dos seus dados, ou que sejam apagados.',
    en: 'For when this person asks for a copy of their data, or to have it erased.',
    es: 'Para cuando esta persona pida una copia de sus datos, o que se borren.',
  },
  export: { pt: 'Exportar dados', en: 'Export data', es: 'Exportar datos' },
  erase: { pt: 'Apagar dados', en: 'Erase data', es: 'Borrar datos' },
  eraseNamed: {
    pt: 'Apagar os dados de {name}',
    en: "Erase {name}'s data",
    es: 'Borrar los datos de {name}',
  },
  eraseWarning: {
    pt: 'O contato, seus tickets, mensagens e arquivos, e o que escreveu em grupos serão apagados agora. Não há como desfazer.',
    en: 'The contact, their tickets, messages and files, and what they wrote in groups are erased now. It cannot be undone.',
    es: 'El contacto, sus tickets, mensajes y archivos, y lo que escribió en grupos se borran ahora. No se puede deshacer.',
  },
  erased: { pt: 'Dados apagados.', en: 'Data erased.', es: 'Datos borrados.' },
} satisfies Texts;

export function PersonalData({ contact, onErased }: { contact: FullContact; onErased: () => void }) {
  const t = useTexts(texts);
  const nameOf = useContactName();
  const [isAsking, setAsking] = useState(false);
  const params = { id: contact.id };

  async function erase() {
    await call(api.privacy.eraseContact, { params });
    onErased();
    toast(t('erased'));
    await refetchResource(contacts);
  }

  return (
    <Box component="section" aria-label={t('title')} sx={{ pt: 4, borderTop: hairline }}>
      <Typography sx={{ fontWeight: 500 }}>{t('title')}</Typography>
      <Typography variant="caption" color="textSecondary">
        {t('text')}
      </Typography>
      <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 2, mt: 2 }}>
        <Button startIcon={<Download />} href={urlOf(api.privacy.exportContact, { params })} download>
          {t('export')}
        </Button>
        <Button startIcon={<Eraser />} onClick={() => setAsking(true)}>
          {t('erase')}
        </Button>
      </Stack>
      {isAsking && (
        <ConfirmDialog
          title={t('eraseNamed', { name: nameOf(contact) })}
          text={t('eraseWarning')}
          confirmLabel={t('erase')}
          onConfirm={erase}
          onClose={() => setAsking(false)}
        >
          <RemovalEffects kind="contact" id={contact.id} />
        </ConfirmDialog>
      )}
    </Box>
  );
}
