import { OutlinedInput, type OutlinedInputProps } from '@mui/material';
import { Field, useField, type FieldProps } from './Field.tsx';

export type TextFieldProps = FieldProps &
  Omit<OutlinedInputProps, keyof FieldProps> & {
    /** Rewrites the text as it is typed. */
    mask?: (typed: string) => string;
  };

export function TextField({ name, label, hint, mask = String, ...props }: TextFieldProps) {
  const { value, setValue, frame, input } = useField<string | number | null>({ name, label, hint });
  return (
    <Field {...frame}>
      <OutlinedInput
        autoComplete="off"
        {...props}
        {...input}
        value={value ?? ''}
        onChange={(event) => setValue(mask(event.target.value))}
      />
    </Field>
  );
}
