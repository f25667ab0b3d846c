import { MenuItem, Typography } from '@mui/material';
import { useTexts, type Texts } from '../../../ui/index.ts';
import { useContactFields } from './useContactFields.ts';

export interface OfferedVariable {
  key: string;
  label: string;
}

const BUILT_IN = ['firstName', 'name', 'ms', 'protocol', 'hora'] as const;

const texts = {
  firstName: { pt: 'Primeiro nome', en: 'First name', es: 'Primer nombre' },
  name: { pt: 'Nome completo', en: 'Full name', es: 'Nombre completo' },
  ms: { pt: 'Saudação', en: 'Greeting', es: 'Saludo' },
  protocol: { pt: 'Protocolo', en: 'Protocol number', es: 'Protocolo' },
  hora: { pt: 'Hora', en: 'Time', es: 'Hora' },
} satisfies Texts;

/** For a menu: the caller's own variables, those of every text, and the company's fields. */
export function useVariableItems(onChoose: (variable: string) => void, own: OfferedVariable[] = []) {
  const t = useTexts(texts);
  const { data: fields = [] } = useContactFields();
  return [...own, ...BUILT_IN.map((key) => ({ key, label: t(key) })), ...fields].map(
    ({ key, label }, place) => (
      <MenuItem key={place} onClick={() => onChoose(`{{${key}}}`)}>
        {label}
        <Typography variant="caption" color="textSecondary" sx={{ ml: 'auto' }}>
          {`{{${key}}}`}
        </Typography>
      </MenuItem>
    ),
  );
}
