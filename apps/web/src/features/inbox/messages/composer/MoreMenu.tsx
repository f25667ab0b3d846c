import { Divider, ListSubheader, Menu, MenuItem, type MenuProps } from '@mui/material';
import { Check, MapPin, Signature } from 'lucide-react';
import { useLanguage, useStore } from '../../../../client/index.ts';
import { useTexts, type Texts } from '../../../../ui/index.ts';
import { useVariableItems } from '../../../contacts/fields/index.ts';
import { signatureOn } from '../signature.ts';
import type { ComposerTool } from '../slots.ts';

const texts = {
  location: { pt: 'Enviar localização', en: 'Send a location', es: 'Enviar ubicación' },
  sign: { pt: 'Assinar com meu nome', en: 'Sign with my name', es: 'Firmar con mi nombre' },
  variables: { pt: 'Variáveis', en: 'Variables', es: 'Variables' },
} satisfies Texts;

interface Props extends Omit<MenuProps, 'open'> {
  onInsert: (text: string) => void;
  onLocation: () => void;
  tools: ComposerTool[];
  onTool: (tool: ComposerTool) => void;
  onClose: () => void;
}

export default function MoreMenu({ onInsert, onLocation, tools, onTool, ...menu }: Props) {
  const t = useTexts(texts);
  const language = useLanguage();
  const isSigning = useStore(signatureOn);
  const variables = useVariableItems((variable) => {
    onInsert(variable);
    menu.onClose();
  });
  return (
    <Menu open {...menu} slotProps={{ list: { sx: { minWidth: 240 } } }}>
      <MenuItem onClick={onLocation}>
        <MapPin /> {t('location')}
      </MenuItem>
      <MenuItem role="menuitemcheckbox" aria-checked={isSigning} onClick={() => signatureOn.set(!isSigning)}>
        <Signature /> {t('sign')}
        {isSigning && <Check style={{ marginLeft: 'auto' }} />}
      </MenuItem>
      {tools.map((tool) => (
        <MenuItem key={tool.label.en} onClick={() => onTool(tool)}>
          <tool.icon /> {tool.label[language]}
        </MenuItem>
      ))}
      <Divider component="li" />
      <ListSubheader role="presentation" disableSticky sx={{ px: 2, py: 1, typography: 'caption' }}>
        {t('variables')}
      </ListSubheader>
      {variables}
    </Menu>
  );
}
