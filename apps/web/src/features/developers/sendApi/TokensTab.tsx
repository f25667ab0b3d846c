import { api, connections, type Connection } from '@balcao/contracts';
import { Typography } from '@mui/material';
import { Copy, RefreshCw, Smartphone } from 'lucide-react';
import { useState } from 'react';
import { call, replaceRow } from '../../../client/index.ts';
import {
  ActionIcon,
  copyText,
  FormDialog,
  PageSection,
  ResourceList,
  SelectField,
  toast,
  useDates,
  useTexts,
} from '../../../ui/index.ts';
import { texts } from './texts.ts';

export function TokensTab() {
  const t = useTexts(texts);
  const dates = useDates();
  const [rotating, setRotating] = useState<Connection>();
  const [openedAt] = useState(() => new Date().toISOString());

  return (
    <PageSection title={t('tokens')} description={t('tokensHint')}>
      <ResourceList
        resource={connections}
        label={t('tokens')}
        search=""
        empty={{ icon: <Smartphone />, text: t('noConnections') }}
        columns={[
          { header: t('connection'), cell: ({ name }) => name },
          {
            header: t('token'),
            // A short one would be given away by its ending.
            cell: ({ token }) =>
              token ? <code>••••••••{token.length > 15 && token.slice(-4)}</code> : t('noToken'),
          },
          {
            header: t('formerToken'),
            cell: ({ formerTokenUntil: until }) =>
              until && until > openedAt && t('worksUntil', { when: dates.dateTime(until) }),
          },
        ]}
        actions={(connection) => (
          <>
            <ActionIcon
              label={t('copyToken', { name: connection.name })}
              icon={Copy}
              disabled={!connection.token}
              onClick={() => void copyText(connection.token ?? '').then(() => toast(t('copied')))}
            />
            <ActionIcon
              label={t('rotate', { name: connection.name })}
              icon={RefreshCw}
              onClick={() => setRotating(connection)}
            />
          </>
        )}
      />
      {rotating && <RotateDialog connection={rotating} onClose={() => setRotating(undefined)} />}
    </PageSection>
  );
}

function RotateDialog({
  connection: { id, name, token },
  onClose,
}: {
  connection: Connection;
  onClose: () => void;
}) {
  const t = useTexts(texts);
  return (
    <FormDialog
      title={t('rotate', { name })}
      submitLabel={t('generate')}
      schema={api.connections.rotateToken.body}
      initial={{ graceHours: 24 }}
      onSubmit={async (body) => {
        replaceRow(connections, await call(api.connections.rotateToken, { params: { id }, body }));
        toast(t('rotated'));
      }}
      onClose={onClose}
    >
      {token ? (
        <SelectField
          name="graceHours"
          label={t('grace')}
          hint={t('graceHint')}
          options={([0, 1, 24, 168] as const).map((value) => ({ value, label: t(`grace${value}`) }))}
        />
      ) : (
        <Typography color="textSecondary">{t('firstToken')}</Typography>
      )}
    </FormDialog>
  );
}
