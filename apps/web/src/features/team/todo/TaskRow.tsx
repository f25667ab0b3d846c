import { Checkbox, OutlinedInput, Stack, Typography } from '@mui/material';
import { Pencil, Trash2 } from 'lucide-react';
import { useRef, useState } from 'react';
import { ActionIcon, hairline, phone, sharedTexts, useDates, useTexts } from '../../../ui/index.ts';
import type { Task } from './useTasks.ts';

interface Props {
  task: Task;
  onChange: (changes: Partial<Task>) => void;
  onRemove: () => void;
}

export function TaskRow({ task: { text, isDone, updatedAt }, onChange, onRemove }: Props) {
  const shared = useTexts(sharedTexts);
  const dates = useDates();
  const [isEditing, setEditing] = useState(false);
  const editButton = useRef<HTMLButtonElement>(null);

  function finish(typed: string) {
    setEditing(false);
    if (typed.trim() && typed.trim() !== text) onChange({ text: typed.trim() });
  }

  return (
    <Stack
      component="li"
      direction="row"
      sx={{ alignItems: 'center', gap: 1, minHeight: 44, px: 2, py: 1, '& + &': { borderTop: hairline } }}
    >
      <Checkbox
        checked={isDone}
        onChange={() => onChange({ isDone: !isDone })}
        slotProps={{ input: { 'aria-label': text } }}
      />
      {isEditing ? (
        <OutlinedInput
          autoFocus
          defaultValue={text}
          sx={{ flex: 1 }}
          inputProps={{ 'aria-label': shared('editNamed', { name: text }) }}
          onBlur={({ target }) => finish(target.value)}
          onKeyDown={(event) => {
            if (event.nativeEvent.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
            event.preventDefault();
            if (event.key === 'Escape') (event.target as HTMLInputElement).value = text;
            editButton.current?.focus();
          }}
        />
      ) : (
        <Typography
          color={isDone ? 'textSecondary' : undefined}
          sx={{ flex: 1, overflowWrap: 'anywhere', textDecoration: isDone ? 'line-through' : undefined }}
        >
          {text}
        </Typography>
      )}
      <Typography variant="caption" color="textSecondary" sx={{ px: 2, [phone]: { display: 'none' } }}>
        {dates.dateTime(updatedAt)}
      </Typography>
      <ActionIcon
        ref={editButton}
        label={shared('editNamed', { name: text })}
        icon={Pencil}
        onClick={() => setEditing(true)}
      />
      <ActionIcon label={shared('deleteNamed', { name: text })} icon={Trash2} onClick={onRemove} />
    </Stack>
  );
}
