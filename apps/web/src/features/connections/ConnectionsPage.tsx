import { can, connections, type Connection } from '@balcao/contracts';
import { Box, Typography } from '@mui/material';
import { Bot, Smartphone } from 'lucide-react';
import { Suspense, useState } from 'react';
import { useUser } from '../../client/index.ts';
import { ActionIcon, Pill, ResourcePage, sharedTexts, useDates, useTexts } from '../../ui/index.ts';
import { SimulatorDialog } from '../bots/index.ts';
import { writeNumber } from '../contacts/index.ts';
import { useOfficial } from '../official/index.ts';
import { botTexts } from './botTexts.ts';
import { ConnectionFields } from './ConnectionFields.tsx';
import { ConnectionState } from './ConnectionState.tsx';
import { draftOf } from './draftOf.ts';
import { CheckDialog } from './official/CheckDialog.tsx';
import { QrDialog } from './QrDialog.tsx';
import { SessionButtons } from './SessionButtons.tsx';
import { texts } from './texts.ts';

export default function ConnectionsPage() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const dates = useDates();
  const user = useUser();
  const bot = useTexts(botTexts);
  const [trying, setTrying] = useState<Connection>();
  const [pairingId, setPairingId] = useState<number>();
  const official = useOfficial(pairingId);
  const close = () => setPairingId(undefined);

  return (
    <>
      <ResourcePage
        resource={connections}
        texts={texts}
        icon={<Smartphone />}
        nameOf={(row) => row.name}
        // The server sends `qrcode` only to those who manage the connection.
        isListed={(row) => row.qrcode !== undefined}
        columns={[
          {
            header: shared('name'),
            cell: (row) => (
              <Box sx={{ py: 1, fontWeight: 500 }}>
                {row.name}
                {row.isDefault && <Pill>{t('default')}</Pill>}
                <Typography variant="caption" component="div" color="textSecondary">
                  {writeNumber(row.number ?? '')}
                </Typography>
              </Box>
            ),
          },
          { header: t('status'), cell: (row) => <ConnectionState connection={row} /> },
          {
            header: t('kind'),
            cell: (row) => t(row.isOfficial ? 'official' : 'unofficial'),
            width: 104,
            wideOnly: true,
          },
          {
            header: t('session'),
            cell: (row) => <SessionButtons connection={row} onShow={() => setPairingId(row.id)} />,
          },
          {
            header: t('updatedAt'),
            cell: (row) => <time>{dates.dateTime(row.updatedAt)}</time>,
            width: 144,
            wideOnly: true,
          },
        ]}
        moreActions={(row) =>
          can(user, 'queues:manage') && (
            <ActionIcon label={bot('tryBot', { name: row.name })} icon={Bot} onClick={() => setTrying(row)} />
          )
        }
        draftOf={(row) => draftOf(user, row)}
        fields={ConnectionFields}
        onCreated={(row) => setPairingId(row.id)}
      />
      {official && <CheckDialog connection={official} onClose={close} />}
      {pairingId && !official && <QrDialog connectionId={pairingId} onClose={close} />}
      <Suspense>
        {trying && <SimulatorDialog connection={trying} onClose={() => setTrying(undefined)} />}
      </Suspense>
    </>
  );
}
