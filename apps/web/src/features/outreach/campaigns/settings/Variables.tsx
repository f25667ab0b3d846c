import type { CampaignSettings } from '@balcao/contracts';
import { Box, Button, Typography } from '@mui/material';
import { Plus, Trash2 } from 'lucide-react';
import { useFieldArray } from 'react-hook-form';
import { ActionIcon, TextField, useTexts } from '../../../../ui/index.ts';
import { texts } from './texts.ts';

const withoutBraces = (typed: string) => typed.replace(/[{}|]/g, '');

export function Variables() {
  const t = useTexts(texts);
  const { fields, append, remove } = useFieldArray<CampaignSettings>({ name: 'variables' });
  return (
    <>
      <Typography variant="h2">{t('variables')}</Typography>
      <Typography color="textSecondary">{t('variablesHint', { example: '{loja}' })}</Typography>
      {fields.map(({ id }, index) => (
        <Box
          key={id}
          sx={{ display: 'grid', gridTemplateColumns: '1fr 2fr auto', alignItems: 'start', gap: 2 }}
        >
          <TextField name={`variables.${index}.key`} label={t('shortcut')} mask={withoutBraces} />
          <TextField name={`variables.${index}.value`} label={t('content')} multiline />
          <ActionIcon
            label={t('removeVariable')}
            icon={Trash2}
            onClick={() => remove(index)}
            sx={{ mt: 6 }}
          />
        </Box>
      ))}
      <Button
        startIcon={<Plus />}
        onClick={() => append({ key: '', value: '' })}
        sx={{ justifySelf: 'start' }}
      >
        {t('addVariable')}
      </Button>
    </>
  );
}
