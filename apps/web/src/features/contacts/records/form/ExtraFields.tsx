import { Box, Button, FormControl, FormHelperText, OutlinedInput, Stack } from '@mui/material';
import { Plus, X } from 'lucide-react';
import { useId } from 'react';
import { useFieldArray } from 'react-hook-form';
import { ActionIcon, Field, useField, useTexts } from '../../../../ui/index.ts';
import { texts } from '../texts.ts';

export function ExtraFields() {
  const t = useTexts(texts);
  const { fields, append, remove } = useFieldArray({ name: 'otherInfo' });
  return (
    <Field id={useId()} label={t('extraInfo')} group>
      <Stack sx={{ gap: 2, alignItems: 'start' }}>
        {fields.map(({ id }, index) => (
          <Box
            key={id}
            sx={{
              display: 'grid',
              gridTemplateColumns: '2fr 3fr auto',
              alignItems: 'start',
              gap: 2,
              width: 1,
            }}
          >
            <Cell name={`otherInfo.${index}.name`} label={t('extraName')} />
            <Cell name={`otherInfo.${index}.value`} label={t('extraValue')} multiline />
            <ActionIcon label={t('removeExtra')} icon={X} onClick={() => remove(index)} />
          </Box>
        ))}
        <Button startIcon={<Plus />} onClick={() => append({ name: '', value: '' })}>
          {t('addExtra')}
        </Button>
      </Stack>
    </Field>
  );
}

function Cell({ name, label, multiline }: { name: string; label: string; multiline?: boolean }) {
  const { value, setValue, frame, input } = useField<string>({ name, label });
  return (
    <FormControl error={Boolean(frame.error)}>
      <OutlinedInput
        {...input}
        fullWidth
        autoComplete="off"
        multiline={multiline}
        maxRows={multiline ? 4 : undefined}
        placeholder={label}
        slotProps={{ input: { 'aria-label': label } }}
        value={value}
        onChange={(event) => setValue(event.target.value)}
      />
      {frame.error && (
        <FormHelperText id={input['aria-describedby']} role="alert">
          {frame.error}
        </FormHelperText>
      )}
    </FormControl>
  );
}
