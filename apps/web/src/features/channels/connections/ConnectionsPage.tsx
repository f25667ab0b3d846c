import { can, connections, fillText, type Connection } from '@balcao/contracts';
import { Box, Typography } from '@mui/material';
import { Smartphone } from 'lucide-react';
import { createElement, Suspense, useRef, useState } from 'react';
import { useLanguage, useUser } from '../../../client/index.ts';
import {
  ActionIcon,
  Pill,
  ResourcePage,
  sharedTexts,
  useDates,
  useTexts,
  writeNumber,
} from '../../../ui/index.ts';
import { UnstaffedWarning } from '../../accounts/queues/index.ts';
import { managesStore } from '../../accounts/stores/index.ts';
import { ConnectionFields } from './ConnectionFields.tsx';
import { draftOf, withoutOtherChannels } from './draftOf.ts';
import { ConnectionState, SessionButtons } from '../sessions/index.ts';
import { ChannelIcon, connectionActions, screensOf, type ConnectionAction } from '../slots/index.ts';
import { texts } from './texts.ts';
import { useConnection } from './useConnection.ts';

interface OpenDialog {
  id: number;
  /** Without one, it is the channel's own dialog. */
  action?: ConnectionAction;
}

export default function ConnectionsPage() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const dates = useDates();
  const user = useUser();
  const manages = can(user, 'connections.manage');
  const mayChange = ({ storeId }: { storeId: number | null }) => manages && managesStore(user, storeId);
  const language = useLanguage();
  const [open, setOpen] = useState<OpenDialog>();
  const edit = useRef<(row: Connection) => void>(null);

  return (
    <>
      <ResourcePage
        resource={connections}
        texts={manages ? texts : { ...texts, empty: texts.noneShared }}
        icon={<Smartphone />}
        nameOf={(row) => row.name}
        // The server sends `qrcode` only to admins and to those who share a queue with the connection.
        isListed={(row) => row.qrcode !== undefined}
        may={{ add: manages, edit: mayChange, remove: mayChange }}
        columns={[
          {
            header: shared('name'),
            cell: (row) => (
              <Box sx={{ py: 1, minWidth: 180, fontWeight: 500 }}>
                <Box
                  component="span"
                  sx={{ mr: 1.5, color: 'text.secondary', '& svg': { verticalAlign: -2 } }}
                >
                  <ChannelIcon channel={row.channel} size={14} />
                </Box>
                {row.name}
                {row.isDefault && <Pill>{t('default')}</Pill>}
                <Typography variant="caption" component="div" color="textSecondary">
                  {row.accountName ?? writeNumber(row.number ?? '')}
                </Typography>
              </Box>
            ),
          },
          {
            header: t('status'),
            cell: (row) => (
              <Box sx={{ py: 1 }}>
                <ConnectionState connection={row} />
                <StatusDetails connection={row} />
              </Box>
            ),
          },
          {
            header: t('kind'),
            cell: (row) => <Kind connection={row} />,
            width: 104,
            wideOnly: true,
          },
          {
            header: t('session'),
            width: 216,
            cell: (row) => <SessionButtons connection={row} onShow={() => setOpen({ id: row.id })} />,
          },
          {
            header: t('updatedAt'),
            cell: (row) => <time>{dates.dateTime(row.updatedAt)}</time>,
            width: 144,
            wideOnly: true,
          },
        ]}
        moreActions={(row) =>
          connectionActions.entries
            .filter(({ permission, isOffered }) => can(user, permission) && isOffered?.(row) !== false)
            .map((action) => (
              <ActionIcon
                key={action.label.en}
                label={fillText(action.label[language], { name: row.name })}
                icon={action.icon}
                onClick={() => setOpen({ id: row.id, action })}
              />
            ))
        }
        draftOf={(row) => draftOf(user, row)}
        fields={ConnectionFields}
        payloadOf={(values) => ({ body: withoutOtherChannels(values) })}
        dialogWidth={520}
        onCreated={(row) => setOpen({ id: row.id })}
        onUpdated={({ id, downReason, abilities }) => downReason && !abilities.numbers && setOpen({ id })}
        editRef={edit}
      >
        <UnstaffedWarning />
      </ResourcePage>
      {open && (
        <ConnectionDialog
          {...open}
          onClose={() => setOpen(undefined)}
          onEdit={manages ? (row) => edit.current?.(row) : undefined}
        />
      )}
    </>
  );
}

interface DialogProps extends OpenDialog {
  onClose: () => void;
  onEdit?: (connection: Connection) => void;
}

function ConnectionDialog({ id, action, onClose, onEdit }: DialogProps) {
  const connection = useConnection(id);
  const dialog = connection && (action?.dialog ?? screensOf(connection)?.setupDialog);
  if (!dialog) return null;
  const toForm = () => {
    onClose();
    onEdit?.(connection);
  };
  return <Suspense>{createElement(dialog, { connection, onClose, onEdit: onEdit && toForm })}</Suspense>;
}

function Kind({ connection }: { connection: Connection }) {
  const label = screensOf(connection)?.label[useLanguage()];
  return (
    <Box sx={{ whiteSpace: 'nowrap' }}>
      {connection.abilities.numbers ? (
        <>
          WhatsApp
          <Typography variant="caption" component="div" color="textSecondary">
            {label}
          </Typography>
        </>
      ) : (
        label
      )}
    </Box>
  );
}

function StatusDetails({ connection }: { connection: Connection }) {
  const Details = screensOf(connection)?.statusDetails;
  return <Suspense>{Details && <Details connection={connection} />}</Suspense>;
}
