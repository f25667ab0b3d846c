import { Button, Typography } from '@mui/material';
import { useFormContext, useWatch } from 'react-hook-form';
import { FieldRow, Notice, TextField, useTexts } from '../../../../ui/index.ts';
import { texts } from './texts.ts';

const RECOMMENDED = { dailyCap: 200, sendFrom: '08:00', sendUntil: '20:00' };

export function Protection() {
  const t = useTexts(texts);
  const { setValue } = useFormContext();
  const values = useWatch<typeof RECOMMENDED>();

  function recommend() {
    for (const [name, value] of Object.entries(RECOMMENDED))
      if (!values[name as keyof typeof RECOMMENDED]) setValue(name, value);
  }

  return (
    <>
      <Typography variant="h2">{t('protection')}</Typography>
      {!(values.dailyCap && (values.sendFrom || values.sendUntil)) && (
        <Notice tone="warning" action={<Button onClick={recommend}>{t('useThese')}</Button>}>
          {t('recommendation', RECOMMENDED)}
        </Notice>
      )}
      <FieldRow>
        <TextField name="dailyCap" type="number" label={t('dailyCap')} hint={t('dailyCapHint')} />
        <TextField name="sendFrom" type="time" label={t('sendFrom')} hint={t('hoursHint')} />
        <TextField name="sendUntil" type="time" label={t('sendUntil')} />
      </FieldRow>
      <TextField
        name="weeklyCap"
        type="number"
        label={t('weeklyCap')}
        hint={t('weeklyCapHint')}
        sx={{ width: 120 }}
      />
    </>
  );
}
