import { Button, Stack } from '@mui/material';
import { Check, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { DotLabel } from '../DotLabel.tsx';
import { Field, useField, type FieldProps } from './Field.tsx';

const chosenLook = { '&, &:hover': { borderColor: 'primary.main', bgcolor: 'action.selected' } };

interface Props extends FieldProps {
  offered?: { id: number | string; name: string; color?: string }[];
  children?: ReactNode;
}

/** Picks the ids of any number of a few records. */
export function ChipsField({ offered = [], children, ...props }: Props) {
  const { value: ids, setValue, frame } = useField<(number | string)[]>(props);

  return (
    <Field {...frame} group>
      <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 2 }}>
        {offered.map(({ id, name, color }) => {
          const chosen = ids.includes(id);
          return (
            <Button
              key={id}
              role="checkbox"
              aria-checked={chosen}
              endIcon={chosen ? <Check /> : <Plus />}
              onClick={() => setValue(chosen ? ids.filter((other) => other !== id) : [...ids, id])}
              sx={{ maxWidth: '100%', fontWeight: 400, ...(chosen && chosenLook) }}
            >
              {color ? <DotLabel name={name} color={color} /> : name}
            </Button>
          );
        })}
      </Stack>
      {children}
    </Field>
  );
}
