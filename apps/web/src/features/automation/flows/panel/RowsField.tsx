import { Box, Button, Stack } from '@mui/material';
import { ArrowUp, Plus, X } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';
import { ActionIcon, Field, hairline, useTexts, visuallyHidden } from '../../../../ui/index.ts';
import { texts } from './texts.ts';

interface Props {
  name: string;
  label: string;
  hint?: string;
  addLabel: string;
  most: number;
  blank: () => object;
  nameOf: (number: number) => string;
  /** Each row is one control, whose label is only read out. Otherwise it is a framed group of fields. */
  isPlain?: boolean;
  isOrdered?: boolean;
  /** Draws the row that the form holds under this name. */
  children: (name: string, label: string) => ReactNode;
}

/** A list within a step, such as its choices. */
export function RowsField({
  name,
  label,
  hint,
  addLabel,
  most,
  blank,
  nameOf,
  isPlain,
  isOrdered,
  children,
}: Props) {
  const t = useTexts(texts);
  const id = useId();
  const { fields, append, remove, move } = useFieldArray({ name });
  const row = isPlain
    ? { '& label': visuallyHidden }
    : { p: 3, pr: 1, border: hairline, borderRadius: '10px' };

  return (
    <Field id={id} label={label} hint={hint} group>
      <Stack sx={{ gap: 2, alignItems: 'start' }}>
        {fields.map((field, index) => {
          const own = nameOf(index + 1);
          return (
            <Stack key={field.id} direction="row" sx={{ width: '100%', alignItems: 'start', ...row }}>
              <Box
                sx={{
                  flex: 1,
                  minWidth: 0,
                  mr: 1,
                  display: 'grid',
                  gridTemplateColumns: 'minmax(0, 1fr)',
                  gap: 3,
                }}
              >
                {children(`${name}.${index}`, own)}
              </Box>
              {isOrdered && (
                <ActionIcon
                  label={t('moveUp', { name: own })}
                  icon={ArrowUp}
                  disabled={index === 0}
                  onClick={() => move(index, index - 1)}
                />
              )}
              <ActionIcon label={t('remove', { name: own })} icon={X} onClick={() => remove(index)} />
            </Stack>
          );
        })}
        <Button startIcon={<Plus />} disabled={fields.length >= most} onClick={() => append(blank())}>
          {addLabel}
        </Button>
      </Stack>
    </Field>
  );
}
