import { Box, DialogContent, FormControlLabel, Stack, Switch, Typography } from '@mui/material';
import { useLanguage, useStore } from '../../client/index.ts';
import {
  addedShortcuts,
  generalShortcuts,
  hairline,
  Keys,
  Modal,
  singleKeysOn,
  ticketShortcuts,
  useTexts,
  type Texts,
} from '../../ui/index.ts';
import { texts } from './texts.ts';

type Id = keyof typeof ticketShortcuts | keyof typeof generalShortcuts;

const meanings = {
  accept: {
    pt: 'Aceitar este ticket, ou o que espera há mais tempo',
    en: 'Accept this ticket, or the one waiting longest',
    es: 'Aceptar este ticket, o el que más lleva esperando',
  },
  reply: { pt: 'Responder', en: 'Reply', es: 'Responder' },
  transfer: { pt: 'Transferir', en: 'Transfer', es: 'Transferir' },
  resolve: { pt: 'Resolver', en: 'Resolve', es: 'Resolver' },
  snooze: { pt: 'Adiar ou retomar', en: 'Snooze or wake', es: 'Posponer o retomar' },
  tags: { pt: 'Editar tags', en: 'Edit tags', es: 'Editar etiquetas' },
  contact: { pt: 'Dados do contato', en: 'Contact details', es: 'Datos del contacto' },
  newTicket: { pt: 'Novo ticket', en: 'New ticket', es: 'Nuevo ticket' },
  search: { pt: 'Buscar tickets', en: 'Search tickets', es: 'Buscar tickets' },
  previousTicket: { pt: 'Ticket anterior', en: 'Previous ticket', es: 'Ticket anterior' },
  nextTicket: { pt: 'Próximo ticket', en: 'Next ticket', es: 'Ticket siguiente' },
  palette: texts.palette,
  shortcuts: { pt: 'Esta lista', en: 'This list', es: 'Esta lista' },
  cancel: {
    pt: 'Fechar, ou sair do campo',
    en: 'Close, or leave the field',
    es: 'Cerrar, o salir del campo',
  },
  singleKeys: {
    pt: 'Usar atalhos de uma tecla',
    en: 'Use single-key shortcuts',
    es: 'Usar atajos de una tecla',
  },
  singleKeysHint: {
    pt: 'Eles não agem enquanto você digita: saia do campo com Esc.',
    en: 'They do nothing while you type: leave the field with Esc.',
    es: 'No actúan mientras escribes: sal del campo con Esc.',
  },
} satisfies Texts<Id | 'singleKeys' | 'singleKeysHint'>;

const listed = (shortcuts: Partial<Record<Id, string>>) =>
  Object.entries(shortcuts).map(([id, keys]) => ({ id, keys, meaning: meanings[id as Id] }));

export default function ShortcutsDialog({ onClose }: { onClose: () => void }) {
  const title = useTexts(texts)('shortcuts');
  const t = useTexts(meanings);
  const language = useLanguage();
  const shortcuts = [...listed(ticketShortcuts), ...addedShortcuts.entries, ...listed(generalShortcuts)];
  const on = useStore(singleKeysOn);
  return (
    <Modal title={title} onClose={onClose} width={460}>
      <DialogContent tabIndex={0} sx={{ outlineOffset: -2 }}>
        <Stack component="dl" sx={{ m: 0, gap: 2 }}>
          {shortcuts.map(({ id, keys, meaning }) => (
            <Stack key={id} direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between' }}>
              <dt>{meaning[language]}</dt>
              <Box component="dd" sx={{ m: 0 }}>
                <Keys shortcut={keys} />
              </Box>
            </Stack>
          ))}
        </Stack>
      </DialogContent>
      <Box sx={{ px: 5, py: 3, borderTop: hairline }}>
        <FormControlLabel
          label={t('singleKeys')}
          labelPlacement="start"
          control={<Switch checked={on} onChange={(_event, checked) => singleKeysOn.set(checked)} />}
          sx={{ display: 'flex', justifyContent: 'space-between', m: 0 }}
        />
        <Typography variant="caption" color="textSecondary">
          {t('singleKeysHint')}
        </Typography>
      </Box>
    </Modal>
  );
}
