import { Divider, ListSubheader, Menu, MenuItem, Typography, type MenuProps } from '@mui/material';
import { Check, MapPin, ScrollText, Signature, Sparkles } from 'lucide-react';
import { useStore } from '../../../client/index.ts';
import { useTexts, type Texts } from '../../../ui/index.ts';
import type { AssistantTask } from '../assistant/AssistantDialog.tsx';
import { texts as assistantTexts } from '../assistant/texts.ts';
import { signing } from '../signature.ts';

const variables = ['firstName', 'name', 'ms', 'protocol', 'hora'] as const;

const tasks = [
  ['suggest', Sparkles],
  ['summarise', ScrollText],
] as const;

const texts = {
  ...assistantTexts,
  location: { pt: 'Enviar localização', en: 'Send a location', es: 'Enviar ubicación' },
  sign: { pt: 'Assinar com meu nome', en: 'Sign with my name', es: 'Firmar con mi nombre' },
  variables: { pt: 'Variáveis', en: 'Variables', es: 'Variables' },
  firstName: { pt: 'Primeiro nome', en: 'First name', es: 'Primer nombre' },
  name: { pt: 'Nome completo', en: 'Full name', es: 'Nombre completo' },
  ms: { pt: 'Saudação', en: 'Greeting', es: 'Saludo' },
  protocol: { pt: 'Protocolo', en: 'Protocol number', es: 'Protocolo' },
  hora: { pt: 'Hora', en: 'Time', es: 'Hora' },
} satisfies Texts;

interface Props extends Omit<MenuProps, 'open'> {
  onInsert: (text: string) => void;
  onLocation: () => void;
  /** Absent where the company has no AI. */
  onAssist?: (task: AssistantTask) => void;
  onClose: () => void;
}

export default function MoreMenu({ onInsert, onLocation, onAssist, ...menu }: Props) {
  const t = useTexts(texts);
  const isSigning = useStore(signing);
  return (
    <Menu open {...menu} slotProps={{ list: { sx: { minWidth: 240 } } }}>
      <MenuItem onClick={onLocation}>
        <MapPin /> {t('location')}
      </MenuItem>
      <MenuItem role="menuitemcheckbox" aria-checked={isSigning} onClick={() => signing.set(!isSigning)}>
        <Signature /> {t('sign')}
        {isSigning && <Check style={{ marginLeft: 'auto' }} />}
      </MenuItem>
      {onAssist &&
        tasks.map(([task, Icon]) => (
          <MenuItem key={task} onClick={() => onAssist(task)}>
            <Icon /> {t(task)}
          </MenuItem>
        ))}
      <Divider component="li" />
      <ListSubheader role="presentation" disableSticky sx={{ px: 2, py: 1, typography: 'caption' }}>
        {t('variables')}
      </ListSubheader>
      {variables.map((name) => (
        <MenuItem
          key={name}
          onClick={() => {
            onInsert(`{{${name}}}`);
            menu.onClose();
          }}
        >
          {t(name)}
          <Typography variant="caption" color="textSecondary" sx={{ ml: 'auto' }}>
            {`{{${name}}}`}
          </Typography>
        </MenuItem>
      ))}
    </Menu>
  );
}
