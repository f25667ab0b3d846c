import { OutlinedInput, type OutlinedInputProps } from '@mui/material';
import { Field, useField, type FieldProps } from './Field.tsx';

export type TextFieldProps = FieldProps & Omit<OutlinedInputProps, keyof FieldProps>;

export function TextField({ name, label, hint, ...props }: TextFieldProps) {
  const { value, setValue, frame, input } = useField<string | number | null>({ name, label, hint });
  return (
    <Field {...frame}>
      <OutlinedInput
        autoComplete="off"
        {...props}
        {...input}
        value={value ?? ''}
        onChange={(event) => setValue(event.target.value)}
      />
    </Field>
  );
}
