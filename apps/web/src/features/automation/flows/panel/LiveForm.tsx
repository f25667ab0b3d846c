import { useState, type ReactNode } from 'react';
import { createFormControl, FormProvider, useForm, type FieldValues } from 'react-hook-form';
import { changedFields } from '../../../../ui/index.ts';

interface Props {
  initial: object;
  /** Gets the fields that changed. */
  onChange: (changes: object) => void;
  children: ReactNode;
}

const copyOf = (values: object) => JSON.parse(JSON.stringify(values)) as FieldValues;

/** A form with no button. It still reports once it has closed, as when an upload ends late. */
export function LiveForm({ initial, onChange, children }: Props) {
  const [{ formControl, defaultValues }] = useState(() => {
    let known = copyOf(initial);
    const made = createFormControl({ defaultValues: known });
    made.subscribe({
      formState: { values: true },
      callback({ values }) {
        const changes = changedFields(copyOf(values), known);
        known = copyOf(values);
        if (Object.keys(changes).length > 0) onChange(changes);
      },
    });
    return { formControl: made.formControl, defaultValues: known };
  });
  return <FormProvider {...useForm({ formControl, defaultValues })}>{children}</FormProvider>;
}
