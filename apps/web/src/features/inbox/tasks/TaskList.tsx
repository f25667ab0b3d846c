import { api, can, type Task } from '@balcao/contracts';
import { Box, Checkbox, Link, Stack, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useState, useSyncExternalStore } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { call, useUser } from '../../../client/index.ts';
import {
  ConfirmDialog,
  everySecond,
  hairline,
  RowButtons,
  sharedTexts,
  toast,
  toastError,
  useDates,
  useTexts,
  writeNumber,
} from '../../../ui/index.ts';
import { TaskDialog } from './TaskDialog.tsx';
import { texts } from './texts.ts';
import { refetchTasks } from './useTasks.ts';

/** `isBeside` is for the panel of the contact that they are about. */
export function TaskList({ tasks, isBeside = false }: { tasks: Task[]; isBeside?: boolean }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const [editing, setEditing] = useState<Task>();
  const [deleting, setDeleting] = useState<Task>();

  return (
    <>
      <Box component="ul" sx={{ m: 0, p: 0 }}>
        {tasks.map((task) => (
          <TaskRow
            key={task.id}
            task={task}
            isBeside={isBeside}
            onEdit={() => setEditing(task)}
            onDelete={isBeside ? undefined : () => setDeleting(task)}
          />
        ))}
      </Box>
      {editing && <TaskDialog task={editing} onClose={() => setEditing(undefined)} />}
      {deleting && (
        <ConfirmDialog
          title={shared('deleteTitle', { name: deleting.title.slice(0, 80) })}
          text={t('deleteText')}
          confirmLabel={shared('delete')}
          onConfirm={() => call(api.tasks.remove, { params: { id: deleting.id } }).then(refetchTasks)}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </>
  );
}

function TaskRow({
  task,
  isBeside,
  onEdit,
  onDelete,
}: {
  task: Task;
  isBeside: boolean;
  onEdit: () => void;
  onDelete?: () => void;
}) {
  const t = useTexts(texts);
  const dates = useDates();
  const me = useUser();
  const { id, title, dueAt, user, author, contact } = task;
  const { mutate, isPending, variables } = useMutation({
    mutationFn: (isDone: boolean) =>
      call(api.tasks.update, { params: { id }, body: { isDone } }).then(refetchTasks),
    onSuccess: (_answer, isDone) => isDone && toast(t('finished')),
    onError: toastError,
  });
  const isDone = isPending ? variables : task.isDone;
  const isLate = useSyncExternalStore(
    everySecond,
    () => !isDone && dueAt !== null && Date.parse(dueAt) < Date.now(),
  );
  const mayChange = user.id === me.id || author?.id === me.id || can(me, 'supervision.read');

  return (
    <Stack
      component="li"
      direction="row"
      sx={{ alignItems: 'center', gap: 1, minHeight: 44, py: 1, '& + &': { borderTop: hairline } }}
    >
      <Checkbox
        checked={isDone}
        disabled={!mayChange}
        onChange={() => mutate(!isDone)}
        slotProps={{ input: { 'aria-label': title } }}
        sx={{ ml: isBeside ? -2.5 : 0 }}
      />
      <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
        <Typography
          color={isDone ? 'textSecondary' : undefined}
          sx={{ textDecoration: isDone ? 'line-through' : undefined }}
        >
          {title}
        </Typography>
        <Stack
          direction="row"
          sx={{ flexWrap: 'wrap', columnGap: 2, typography: 'caption', color: 'text.secondary' }}
        >
          {dueAt && (
            <Box component="time" sx={isLate ? { color: 'error.main', fontWeight: 600 } : undefined}>
              {isLate && `${t('late')} · `}
              {dates.dateTime(dueAt)}
            </Box>
          )}
          {contact && !isBeside && (
            <Link component={RouterLink} to={`/tickets?newFor=${contact.id}`}>
              {contact.name || writeNumber(contact.number)}
            </Link>
          )}
          {user.id !== me.id && <span>{user.name}</span>}
          {author && author.id !== user.id && author.id !== me.id && (
            <span>{t('from', { name: author.name })}</span>
          )}
        </Stack>
      </Box>
      {mayChange && <RowButtons name={title} onEdit={onEdit} onDelete={onDelete} />}
    </Stack>
  );
}
