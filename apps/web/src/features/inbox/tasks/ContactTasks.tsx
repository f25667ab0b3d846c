import { can } from '@balcao/contracts';
import { Box, Button, Stack, Typography } from '@mui/material';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useUser } from '../../../client/index.ts';
import { hairline, RetryNotice, useTexts } from '../../../ui/index.ts';
import { TaskDialog } from './TaskDialog.tsx';
import { TaskList } from './TaskList.tsx';
import { texts } from './texts.ts';
import { useTasks } from './useTasks.ts';

export default function ContactTasks({ contactId }: { contactId: number }) {
  const user = useUser();
  return can(user, 'tasks.manage') && can(user, 'contacts.read') && <Undone contactId={contactId} />;
}

function Undone({ contactId }: { contactId: number }) {
  const t = useTexts(texts);
  const { query, rows = [] } = useTasks({ contactId });
  const [isAdding, setAdding] = useState(false);

  return (
    <Box component="section" aria-label={t('title')} sx={{ px: 4, py: 3, borderTop: hairline }}>
      <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between' }}>
        <Typography component="h3" sx={{ fontWeight: 600 }}>
          {t('title')}
        </Typography>
        <Button
          variant="text"
          size="small"
          startIcon={<Plus />}
          onClick={() => setAdding(true)}
          sx={{ mr: -2 }}
        >
          {t('newTask')}
        </Button>
      </Stack>
      <TaskList tasks={rows} isBeside />
      <RetryNotice query={query} />
      {isAdding && <TaskDialog contactId={contactId} onClose={() => setAdding(false)} />}
    </Box>
  );
}
