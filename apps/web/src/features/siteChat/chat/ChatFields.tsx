import { Checkbox, FormControlLabel, Stack } from '@mui/material';
import { Field, SwitchField, TextField, useField, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

export default function ChatFields() {
  const t = useTexts(texts);
  const field = (name: 'sites' | 'welcome' | 'offersWhatsApp' | 'dailyAiAnswers') => ({
    name: `siteChat.${name}`,
    label: t(name),
    hint: t(`${name}Hint`),
  });
  return (
    <>
      <TextField {...field('sites')} spellCheck={false} />
      <TextField {...field('welcome')} />
      <Field id="asksFirst" label={t('asksFirst')} group>
        <Stack direction="row" sx={{ flexWrap: 'wrap', columnGap: 2 }}>
          {(['asksName', 'asksEmail', 'asksPhone'] as const).map((name) => (
            <Question key={name} name={`siteChat.${name}`} label={t(name)} />
          ))}
        </Stack>
      </Field>
      <SwitchField {...field('offersWhatsApp')} />
      <TextField {...field('dailyAiAnswers')} type="number" />
    </>
  );
}

function Question({ name, label }: { name: string; label: string }) {
  const { value, setValue } = useField<boolean>({ name, label });
  return (
    <FormControlLabel
      label={label}
      control={<Checkbox checked={value} onChange={(_event, isOn) => setValue(isOn)} />}
    />
  );
}
