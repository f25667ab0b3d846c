import { api } from '@balcao/contracts';
import { Button, OutlinedInput, Stack, Tab, Tabs } from '@mui/material';
import { ListChecks, Plus } from 'lucide-react';
import { useEffect, useState, type SubmitEvent } from 'react';
import { call, useUser } from '../../../client/index.ts';
import { hairline, Page, PagedRows, toastError, useTexts } from '../../../ui/index.ts';
import { TaskDialog } from './TaskDialog.tsx';
import { TaskList } from './TaskList.tsx';
import { texts } from './texts.ts';
import { moveBrowserTasks, refetchTasks, useTasks } from './useTasks.ts';

const lists = { mine: {}, given: { whose: 'given' }, done: { isDone: true } } as const;

export default function TasksPage() {
  const t = useTexts(texts);
  const { id: userId } = useUser();
  const [list, setList] = useState<keyof typeof lists>('mine');
  const [typed, setTyped] = useState('');
  const [isDetailing, setDetailing] = useState(false);
  const { query, rows } = useTasks(lists[list]);
  useEffect(() => void moveBrowserTasks(userId).catch(toastError), [userId]);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (!typed.trim()) return;
    setTyped('');
    setList('mine');
    call(api.tasks.create, { body: { title: typed } }).then(refetchTasks, (error: Error) => {
      setTyped((since) => [typed, since].filter(Boolean).join(' '));
      toastError(error);
    });
  }

  return (
    <Page title={t('title')} description={t('description')} width={760}>
      <Stack component="form" direction="row" onSubmit={submit} sx={{ flexWrap: 'wrap', gap: 2, mb: 3 }}>
        <OutlinedInput
          value={typed}
          placeholder={t('newTask')}
          inputProps={{ 'aria-label': t('newTask') }}
          onChange={({ target }) => setTyped(target.value)}
          sx={{ flex: '1 1 300px' }}
        />
        <Button onClick={() => setDetailing(true)}>{t('more')}</Button>
        <Button type="submit" variant="contained" startIcon={<Plus />}>
          {t('add')}
        </Button>
      </Stack>
      <Tabs
        value={list}
        onChange={(_event, next: keyof typeof lists) => setList(next)}
        sx={{ borderBottom: hairline }}
      >
        {(['mine', 'given', 'done'] as const).map((name) => (
          <Tab key={name} value={name} label={t(name)} />
        ))}
      </Tabs>
      <PagedRows
        query={query}
        rows={rows}
        search=""
        empty={{
          icon: <ListChecks />,
          title: t(list === 'done' ? 'noneDone' : 'empty'),
          text: t('emptyText'),
        }}
      >
        {(found) => <TaskList tasks={found} />}
      </PagedRows>
      {isDetailing && (
        <TaskDialog title={typed} onSaved={() => setTyped('')} onClose={() => setDetailing(false)} />
      )}
    </Page>
  );
}
