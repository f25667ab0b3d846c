import { Box, Button, OutlinedInput, Stack } from '@mui/material';
import { ListChecks, Plus } from 'lucide-react';
import { useState, type SubmitEvent } from 'react';
import { EmptyState, hairline, Page, useTexts } from '../../../ui/index.ts';
import { TaskRow } from './TaskRow.tsx';
import { texts } from './texts.ts';
import { useTasks } from './useTasks.ts';

export default function TodoPage() {
  const t = useTexts(texts);
  const { tasks, add, change, remove } = useTasks();
  const [typed, setTyped] = useState('');

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (typed.trim()) add(typed.trim());
    setTyped('');
  }

  return (
    <Page title={t('title')} description={t('description')} width={720}>
      <Stack component="form" direction="row" onSubmit={submit} sx={{ gap: 2, mb: 4 }}>
        <OutlinedInput
          fullWidth
          value={typed}
          placeholder={t('newTask')}
          inputProps={{ 'aria-label': t('newTask') }}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" variant="contained" startIcon={<Plus />} sx={{ flexShrink: 0 }}>
          {t('add')}
        </Button>
      </Stack>
      {tasks.length === 0 ? (
        <EmptyState icon={<ListChecks />} title={t('empty')} text={t('emptyText')} />
      ) : (
        <Box
          component="ul"
          sx={{ m: 0, p: 0, border: hairline, borderRadius: '10px', bgcolor: 'background.paper' }}
        >
          {tasks.map((task) => (
            <TaskRow
              key={task.id}
              task={task}
              onChange={(changes) => change(task.id, changes)}
              onRemove={() => remove(task.id)}
            />
          ))}
        </Box>
      )}
    </Page>
  );
}
