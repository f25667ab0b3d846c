import { FormControl, FormHelperText, FormLabel } from '@mui/material';
import { useId, type ReactNode } from 'react';
import { useController } from 'react-hook-form';

export interface FieldProps {
  /** The field's name in the contract. */
  name: string;
  label: string;
  hint?: string;
}

/** Binds a control to the enclosing `Form`. Give `frame` to `Field`, and `input` to the control. */
export function useField<Value>({ name, label, hint }: FieldProps) {
  const id = useId();
  const { field, fieldState } = useController<Record<string, unknown>>({ name });
  const error = fieldState.error?.message;
  return {
    value: field.value as Value,
    setValue: (value: Value) => field.onChange(value),
    frame: { id, label, hint, error },
    input: {
      id,
      name,
      inputRef: field.ref,
      onBlur: field.onBlur,
      'aria-describedby': (error ?? hint) && `${id}-note`,
    },
  };
}

interface Props extends Omit<FieldProps, 'name'> {
  id: string;
  error?: string;
  /** Several controls under one label. */
  group?: boolean;
  children: ReactNode;
}

/** A label above a control, and its hint or error below. */
export function Field({ id, label, hint, error, group, children }: Props) {
  return (
    <FormControl component={group ? 'fieldset' : 'div'} error={Boolean(error)} fullWidth>
      {group ? (
        <FormLabel component="legend">{label}</FormLabel>
      ) : (
        <FormLabel htmlFor={id}>{label}</FormLabel>
      )}
      {children}
      {(error ?? hint) && (
        <FormHelperText id={`${id}-note`} role={error && 'alert'}>
          {error ?? hint}
        </FormHelperText>
      )}
    </FormControl>
  );
}
