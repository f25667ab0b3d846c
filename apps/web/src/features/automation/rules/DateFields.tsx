import { OutlinedInput } from '@mui/material';
import { useId, useState } from 'react';
import {
  Field,
  FieldRow,
  Select,
  SelectField,
  SwitchField,
  TextField,
  useField,
  useTexts,
} from '../../../ui/index.ts';
import { useContactFields } from '../../contacts/fields/index.ts';
import { texts } from './texts.ts';

export function DateFields() {
  const t = useTexts(texts);
  const id = useId();
  const dates = useContactFields().data?.filter(({ type }) => type === 'date');
  const {
    value: offset,
    setValue,
    frame,
    input,
  } = useField<number>({ name: 'trigger.offsetDays', label: t('days') });
  // Kept apart, so that clearing the count does not take its field away.
  const [sign, setSign] = useState(Math.sign(offset));

  return (
    <>
      <SelectField
        name="trigger.field"
        label={t('dateField')}
        hint={dates?.length === 0 ? t('noDateField') : undefined}
        options={[
          { value: '', label: t('choose') },
          ...(dates ?? []).map(({ key, label }) => ({ value: key, label })),
        ]}
      />
      <FieldRow>
        <Field id={id} label={t('day')}>
          <Select
            input={{ id }}
            value={sign}
            options={[
              { value: 0, label: t('onTheDay') },
              { value: -1, label: t('daysBefore') },
              { value: 1, label: t('daysAfter') },
            ]}
            onChange={(chosen) => {
              setSign(Number(chosen));
              setValue(Number(chosen) * (Math.abs(offset) || 1));
            }}
          />
        </Field>
        {sign !== 0 && (
          <Field {...frame}>
            <OutlinedInput
              {...input}
              autoComplete="off"
              slotProps={{ input: { inputMode: 'numeric', maxLength: 3 } }}
              value={Math.abs(offset) || ''}
              onChange={({ target }) => setValue(sign * Number(target.value.replace(/\D/g, '')))}
            />
          </Field>
        )}
        <TextField name="trigger.time" type="time" label={t('time')} />
      </FieldRow>
      <SwitchField name="trigger.isYearly" label={t('isYearly')} />
    </>
  );
}
