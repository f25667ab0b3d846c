import { NativeSelect, OutlinedInput } from '@mui/material';
import { ChevronDown } from 'lucide-react';
import { Field, useField, type FieldProps } from './Field.tsx';

type Value = string | number | null;

/** The browser's own list: searchable by typing, and a proper picker on phones. */
export function SelectField({
  options,
  autoFocus,
  ...props
}: FieldProps & { options: { value: Value; label: string }[]; autoFocus?: boolean }) {
  const { value, setValue, frame, input } = useField<Value>(props);
  return (
    <Field {...frame}>
      <NativeSelect
        input={<OutlinedInput {...input} autoFocus={autoFocus} />}
        IconComponent={ChevronDown}
        value={value ?? ''}
        onChange={(event) => setValue(options[event.target.selectedIndex]?.value ?? null)}
        sx={{ '& .lucide': { top: 'calc(50% - 8px)', right: 8 } }}
      >
        {options.map((option) => (
          <option key={option.value ?? ''} value={option.value ?? ''}>
            {option.label}
          </option>
        ))}
      </NativeSelect>
    </Field>
  );
}
