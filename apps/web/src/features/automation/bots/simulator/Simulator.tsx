import { connections, type Connection } from '@balcao/contracts';
import { Stack } from '@mui/material';
import { useState } from 'react';
import { useResourceList } from '../../../../client/index.ts';
import { Field, Notice, optionsOf, RetryNotice, Select, useTexts } from '../../../../ui/index.ts';
import SimulatedCustomer from './SimulatedCustomer.tsx';
import { texts } from './texts.ts';

export function Simulator({ isOffered }: { isOffered: (connection: Connection) => boolean }) {
  const t = useTexts(texts);
  const { query, rows } = useResourceList(connections);
  const [chosenId, setChosenId] = useState<unknown>();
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
      <SimulatedCustomer whatsappId={connection.id} />
    </Stack>
  );
}
