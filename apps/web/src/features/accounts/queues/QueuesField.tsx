import { queues } from '@balcao/contracts';
import { Button, Stack } from '@mui/material';
import { Check, Plus } from 'lucide-react';
import { useResourceList } from '../../../client/index.ts';
import { DotLabel, Field, RetryNotice, useField, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

const chosenLook = { '&, &:hover': { borderColor: 'primary.main', bgcolor: 'action.selected' } };

/** Picks a form's `queueIds`. */
export function QueuesField({ hint }: { hint: string }) {
  const t = useTexts(texts);
  const { query, rows } = useResourceList(queues);
  const field = { name: 'queueIds', label: t('title'), hint: rows?.length === 0 ? t('noneYet') : hint };
  const { value: ids, setValue, frame } = useField<number[]>(field);
  return (
    <Field {...frame} group>
      <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 2 }}>
        {rows?.map((queue) => {
          const chosen = ids.includes(queue.id);
          return (
            <Button
              key={queue.id}
              role="checkbox"
              aria-checked={chosen}
              endIcon={chosen ? <Check /> : <Plus />}
              onClick={() => setValue(chosen ? ids.filter((id) => id !== queue.id) : [...ids, queue.id])}
              sx={{ maxWidth: '100%', fontWeight: 400, ...(chosen && chosenLook) }}
            >
              <DotLabel {...queue} />
            </Button>
          );
        })}
      </Stack>
      <RetryNotice query={query} />
    </Field>
  );
}
