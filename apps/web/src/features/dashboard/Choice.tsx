import { NativeSelect, OutlinedInput } from '@mui/material';
import { ChevronDown } from 'lucide-react';
import { useId } from 'react';
import { Field } from '../../ui/index.ts';

interface Props {
  label: string;
  value: string | number;
  options: { id: string | number; name: string }[];
  onChange: (id: string) => void;
}

/** A select that takes effect at once, outside any form. */
export function Choice({ label, value, options, onChange }: Props) {
  const inputId = useId();
  return (
    <Field id={inputId} label={label}>
      <NativeSelect
        input={<OutlinedInput id={inputId} />}
        IconComponent={ChevronDown}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        sx={{ '& .lucide': { top: 'calc(50% - 8px)', right: 8 } }}
      >
        {options.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </NativeSelect>
    </Field>
  );
}
