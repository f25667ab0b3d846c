import { LONGEST_WAIT_SECONDS } from '@balcao/contracts';
import { FormControl, OutlinedInput, Stack } from '@mui/material';
import { useState } from 'react';
import { Field, Select, useField, useTexts, type Texts } from '../../../ui/index.ts';

const UNITS = { seconds: 1, minutes: 60, hours: 3600, days: 86_400 };

const texts = {
  unit: { pt: 'Unidade', en: 'Unit', es: 'Unidad' },
  seconds: { pt: 'segundos', en: 'seconds', es: 'segundos' },
  minutes: { pt: 'minutos', en: 'minutes', es: 'minutos' },
  hours: { pt: 'horas', en: 'hours', es: 'horas' },
  days: { pt: 'dias', en: 'days', es: 'días' },
} satisfies Texts;

interface Props {
  name: string;
  label: string;
  hint?: string;
  /** In seconds. Whatever is typed is kept between them. */
  least?: number;
  most?: number;
}

/** A length of time, which the form holds in seconds. */
export function WaitField({ least = 0, most = LONGEST_WAIT_SECONDS, ...props }: Props) {
  const t = useTexts(texts);
  const { value, setValue, frame, input } = useField<number>(props);
  const [unit, setUnit] = useState(
    () => Object.values(UNITS).findLast((size) => (value || 60) % size === 0) ?? 1,
  );
  const [isBlank, setBlank] = useState(false);
  const amount = Math.round(value / unit);
  const set = (count: number, size: number) =>
    setValue(Math.min(Math.max(count, Math.ceil(least / size)), Math.floor(most / size)) * size);

  return (
    <Field {...frame}>
      <Stack direction="row" sx={{ gap: 2 }}>
        <OutlinedInput
          {...input}
          autoComplete="off"
          slotProps={{ input: { inputMode: 'numeric' } }}
          value={isBlank ? '' : amount}
          onChange={({ target }) => {
            const digits = target.value.replace(/\D/g, '');
            setBlank(!digits);
            set(Number(digits), unit);
          }}
          onBlur={() => setBlank(false)}
          sx={{ width: 80 }}
        />
        <FormControl sx={{ flex: 1 }}>
          <Select
            input={{ inputProps: { 'aria-label': t('unit') } }}
            value={unit}
            options={Object.entries(UNITS)
              .filter(([, size]) => size <= most)
              .map(([name, size]) => ({
                value: size,
                label: t(name as keyof typeof UNITS),
              }))}
            onChange={(size) => {
              setUnit(Number(size));
              set(amount, Number(size));
            }}
          />
        </FormControl>
      </Stack>
    </Field>
  );
}
