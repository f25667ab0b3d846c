import { inLanguage } from '@balcao/contracts';
import { zodResolver } from '@hookform/resolvers/zod';
import { Box, Button, type ButtonProps, type SxProps } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { FormProvider, useForm, useFormState, type FieldValues } from 'react-hook-form';
import type { z } from 'zod';
import { ApiError, useLanguage } from '../../client/index.ts';
import { Notice } from '../Notice.tsx';
import { phone } from '../theme/tokens.ts';
import { CONFLICT, conflictsOf, describeConflict } from './conflicts.ts';

export interface FormProps<Schema extends z.ZodType> {
  /** The contract's own, so that the form refuses exactly what the server would. */
  schema: Schema;
  initial: z.input<Schema>;
  onSubmit: (values: z.input<Schema>) => Promise<unknown>;
  /** What the form would open with now. With it, a save over a colleague's newer change is refused once. */
  readStored?: () => Promise<object>;
  children: ReactNode;
}

/** Validates, submits, and puts each refusal beside its field or in `FormError`. What was typed stays. */
export function Form<Schema extends z.ZodType>({
  schema,
  initial,
  onSubmit,
  readStored,
  checksOnLeaving,
  sx,
  children,
}: FormProps<Schema> & {
  /** For a form whose button is off until it is filled in, and so could never say why. */
  checksOnLeaving?: boolean;
  sx?: SxProps;
}) {
  const language = useLanguage();
  const form = useForm({
    mode: checksOnLeaving ? 'onTouched' : 'onSubmit',
    defaultValues: initial as FieldValues,
    resolver: zodResolver(schema as z.ZodType<FieldValues, FieldValues>, inLanguage(language), { raw: true }),
  });

  // What the form opened with or last saved, and the latest that its user knows to be stored.
  const [known, setKnown] = useState({ initial: initial as object, seen: initial as object });

  async function hasConflict(values: object): Promise<boolean> {
    const stored = await readStored?.();
    const names = stored ? conflictsOf({ ...known, values, stored }) : [];
    if (!stored || names.length === 0) return false;
    setKnown({ ...known, seen: stored });
    for (const name of names)
      form.setError(name, { message: describeConflict(stored[name as keyof object], language) });
    form.setError('root', { message: CONFLICT[language] });
    return true;
  }

  const submit = form.handleSubmit(async (values) => {
    try {
      if (await hasConflict(values)) return;
      await onSubmit(values as z.input<Schema>);
      if (!readStored) return;
      setKnown({ initial: values, seen: values });
      form.reset(values, { keepValues: true });
    } catch (error) {
      const fields = Object.entries((error instanceof ApiError && error.body.fields) || {});
      const shown = fields.filter(([name]) => name in values || document.getElementsByName(name).length > 0);
      for (const [name, message] of shown) form.setError(name, { message }, { shouldFocus: true });
      if (shown.length === 0 || shown.length < fields.length) {
        form.setError('root', { message: (error as Error).message });
      }
    }
  });

  return (
    <FormProvider {...form}>
      <Box component="form" noValidate onSubmit={(event) => void submit(event)} sx={sx}>
        {children}
      </Box>
    </FormProvider>
  );
}

export function FormError() {
  const { errors } = useFormState();
  return errors.root && <Notice tone="error">{errors.root.message}</Notice>;
}

export function SubmitButton(props: ButtonProps) {
  const { isSubmitting } = useFormState();
  return <Button type="submit" variant="contained" loading={isSubmitting} {...props} />;
}

/** Fields side by side, where there is room. */
export function FieldRow({ children }: { children: ReactNode }) {
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 4,
        gridAutoFlow: 'column',
        gridAutoColumns: '1fr',
        [phone]: { gridAutoFlow: 'row' },
      }}
    >
      {children}
    </Box>
  );
}
