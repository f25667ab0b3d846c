import { connections, type Connection } from '@balcao/contracts';
import { OutlinedInput, Stack } from '@mui/material';
import { RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { useResourceList } from '../../../../client/index.ts';
import { ActionIcon, Field, Notice, optionsOf, RetryNotice, Select, useTexts } from '../../../../ui/index.ts';
import { SimulatedChat } from './SimulatedChat.tsx';
import { texts } from './texts.ts';

export function Simulator({ isOffered }: { isOffered: (connection: Connection) => boolean }) {
  const t = useTexts(texts);
  const { query, rows } = useResourceList(connections);
  const [chosenId, setChosenId] = useState<unknown>();
  const [at, setAt] = useState('');
  const [restarts, setRestarts] = useState(0);
  if (!rows) return <RetryNotice query={query} />;

  const offered = rows.filter(isOffered);
  const connection = offered.find(({ id }) => id === chosenId) ?? offered[0];
  if (!connection) return <Notice tone="info">{t('noConnection')}</Notice>;

  return (
    <Stack component="section" aria-label={t('simulator')} sx={{ gap: 3 }}>
      {offered.length > 1 && (
        <Field id="simulated-connection" label={t('connection')}>
          <Select
            input={{ id: 'simulated-connection' }}
            value={connection.id}
            options={optionsOf(offered)}
            onChange={setChosenId}
          />
        </Field>
      )}
      <Stack direction="row" sx={{ alignItems: 'end', gap: 2 }}>
        <Field id="simulated-time" label={t('at')}>
          <OutlinedInput
            id="simulated-time"
            type="datetime-local"
            value={at}
            onChange={(event) => setAt(event.target.value)}
          />
        </Field>
        <ActionIcon label={t('restart')} icon={RotateCcw} onClick={() => setRestarts(restarts + 1)} />
      </Stack>
      <SimulatedChat key={`${connection.id} ${restarts}`} whatsappId={connection.id} at={at || undefined} />
    </Stack>
  );
}
