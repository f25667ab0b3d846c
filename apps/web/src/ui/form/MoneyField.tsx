import { OutlinedInput, Typography } from '@mui/material';
import { useState } from 'react';
import { Field, useField } from './Field.tsx';
import type { TextFieldProps } from './TextField.tsx';
import { readTypedMoney, showMoney } from './typedMoney.ts';

/** Reais. The form holds `18990.00`, and the text is tidied once the field is left, so that the caret never jumps. */
export function MoneyField({ name, label, hint, ...props }: Omit<TextFieldProps, 'mask'>) {
  const { value, setValue, frame, input } = useField<string | number | null>({ name, label, hint });
  const [typed, setTyped] = useState<string>();
  return (
    <Field {...frame}>
      <OutlinedInput
        autoComplete="off"
        startAdornment={<Typography color="textSecondary">R$</Typography>}
        slotProps={{ input: { inputMode: 'decimal', maxLength: 20 } }}
        {...props}
        {...input}
        value={typed ?? showMoney(value)}
        onChange={({ target }) => {
          const text = target.value.replace(/[^\d.,]/g, '');
          setTyped(text);
          setValue(readTypedMoney(text) ?? text);
        }}
        onBlur={() => {
          setTyped(undefined);
          input.onBlur();
        }}
      />
    </Field>
  );
}
