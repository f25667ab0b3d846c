import { useId } from 'react';
import { Field, Select, type SelectProps } from '../../../ui/index.ts';

/** A select that takes effect at once, outside any form. */
export function Choice({ label, ...select }: SelectProps & { label: string }) {
  const id = useId();
  return (
    <Field id={id} label={label}>
      <Select input={{ id }} {...select} />
    </Field>
  );
}
