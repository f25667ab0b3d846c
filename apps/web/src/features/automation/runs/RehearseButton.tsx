import { Button, Stack, Typography } from '@mui/material';
import { FlaskConical } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useFormContext, type FieldValues } from 'react-hook-form';
import { useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

/** Rehearses what the enclosing form holds, once that is valid. */
export function RehearseButton<Values extends FieldValues>({
  children,
}: {
  children: (values: Values, close: () => void) => ReactNode;
}) {
  const t = useTexts(texts);
  const { handleSubmit } = useFormContext<Values>();
  const [values, setValues] = useState<Values>();
  return (
    <Stack direction="row" sx={{ alignItems: 'center', gap: 3 }}>
      <Button
        startIcon={<FlaskConical />}
        onClick={() => void handleSubmit((valid) => setValues(valid))()}
        sx={{ flexShrink: 0 }}
      >
        {t('rehearse')}
      </Button>
      <Typography color="textSecondary">{t('rehearseHint')}</Typography>
      {values && children(values, () => setValues(undefined))}
    </Stack>
  );
}
