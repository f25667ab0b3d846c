import { NativeSelect, OutlinedInput, type OutlinedInputProps } from '@mui/material';
import { ChevronDown } from 'lucide-react';

export type SelectValue = string | number | null;

export interface SelectProps {
  value: SelectValue;
  options: { value: SelectValue; label: string }[];
  onChange: (value: SelectValue) => void;
}

/** The browser's own list: searchable by typing, and a proper picker on phones. */
export function Select({ value, options, onChange, input }: SelectProps & { input: OutlinedInputProps }) {
  return (
    <NativeSelect
      input={<OutlinedInput {...input} />}
      IconComponent={ChevronDown}
      value={value ?? ''}
      onChange={(event) => onChange(options[event.target.selectedIndex]?.value ?? null)}
      sx={{ '& .lucide': { top: 'calc(50% - 8px)', right: 8 }, ...(input.sx as object) }}
    >
      {options.map((option) => (
        <option key={option.value ?? ''} value={option.value ?? ''}>
          {option.label}
        </option>
      ))}
    </NativeSelect>
  );
}

/** Records as a select's options, after one that stands for none of them. */
export const optionsOf = (rows: { id: number; name: string }[] = [], none?: string) => [
  ...(none ? [{ value: null, label: none }] : []),
  ...rows.map(({ id, name }) => ({ value: id, label: name })),
];
