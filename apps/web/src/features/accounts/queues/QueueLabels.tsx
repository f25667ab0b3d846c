import type { QueueLabel } from '@balcao/contracts';
import { Stack } from '@mui/material';
import { DotLabel } from '../../../ui/index.ts';

export function QueueLabels({ queues }: { queues: QueueLabel[] }) {
  if (queues.length === 0) return null;
  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', columnGap: 3 }}>
      {queues.map((queue) => (
        <DotLabel key={queue.id} {...queue} />
      ))}
    </Stack>
  );
}
