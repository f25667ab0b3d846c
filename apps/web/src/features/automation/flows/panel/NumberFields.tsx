import { FLOW_LIMITS } from '@balcao/contracts';
import { FormControl, OutlinedInput, Stack, type OutlinedInputProps } from '@mui/material';
import { useState } from 'react';
import { Field, Select, useField, useTexts } from '../../../../ui/index.ts';
import { texts } from './texts.ts';

const UNITS = { seconds: 1, minutes: 60, hours: 3600 };

type WholeProps = Omit<OutlinedInputProps, 'onChange'> & {
  value: number;
  most: number;
  onChange: (value: number) => void;
};

/** From 1 to `most`, whatever is typed. The text is put right once the field is left. */
function WholeNumber({ value, most, onChange, ...input }: WholeProps) {
  const [typed, setTyped] = useState<string>();
  return (
    <OutlinedInput
      {...input}
      autoComplete="off"
      slotProps={{ input: { inputMode: 'numeric' } }}
      value={typed ?? value}
      onChange={({ target }) => {
        const digits = target.value.replace(/\D/g, '');
        setTyped(digits);
        if (digits) onChange(Math.min(Math.max(Number(digits), 1), most));
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}

export function WeightField(props: { name: string; label: string }) {
  const { value, setValue, frame, input } = useField<number>(props);
  return (
    <Field {...frame}>
      <WholeNumber {...input} value={value} most={100} onChange={setValue} />
    </Field>
  );
}

/** The form holds seconds. */
export function DurationField(props: { name: string; label: string }) {
  const t = useTexts(texts);
  const { value, setValue, frame, input } = useField<number>({ ...props, hint: t('mostWait') });
  const [unit, setUnit] = useState(() => Object.values(UNITS).findLast((size) => value % size === 0) ?? 1);
  const amount = Math.round(value / unit);

  return (
    <Field {...frame}>
      <Stack direction="row" sx={{ gap: 2 }}>
        <WholeNumber
          {...input}
          value={amount}
          most={FLOW_LIMITS.waitSeconds / unit}
          onChange={(typed) => setValue(typed * unit)}
          sx={{ width: 96 }}
        />
        <FormControl sx={{ flex: 1 }}>
          <Select
            input={{ inputProps: { 'aria-label': t('unit') } }}
            value={unit}
            options={Object.entries(UNITS).map(([name, size]) => ({
              value: size,
              label: t(name as keyof typeof UNITS),
            }))}
            onChange={(size) => {
              setUnit(Number(size));
              setValue(Math.min(amount * Number(size), FLOW_LIMITS.waitSeconds));
            }}
          />
        </FormControl>
      </Stack>
    </Field>
  );
}
