import { api, apiKeys, DEFAULT_CALLS_PER_MINUTE, type ApiKey, type RolePermission } from '@balcao/contracts';
import { Box } from '@mui/material';
import { KeyRound, Play, RefreshCw } from 'lucide-react';
import { useState } from 'react';
import { call, replaceRow } from '../../../client/index.ts';
import {
  ActionIcon,
  color,
  ConfirmDialog,
  DotLabel,
  ResourcePage,
  SecondaryLine,
  sharedTexts,
  useDates,
  useTexts,
} from '../../../ui/index.ts';
import { KeyFields } from './KeyFields.tsx';
import { texts } from './texts.ts';
import { RotateDialog, TokenDialog, type NewKey } from './TokenDialogs.tsx';

export function KeysTab() {
  const [t, shared] = [useTexts(texts), useTexts(sharedTexts)];
  const dates = useDates();
  const [shown, setShown] = useState<NewKey>();
  const [rotating, setRotating] = useState<ApiKey>();
  const [resuming, setResuming] = useState<ApiKey>();

  const resume = async ({ id }: ApiKey) =>
    replaceRow(apiKeys, await call(api.apiKeys.update, { params: { id }, body: { isHeld: false } }));

  return (
    <>
      <ResourcePage
        inTab
        resource={apiKeys}
        texts={texts}
        icon={<KeyRound />}
        nameOf={({ name }) => name}
        columns={[
          {
            header: shared('name'),
            cell: ({ name, ending, permissions, isReadOnly }) => (
              <Box sx={{ py: 1 }}>
                {name} <code>••••{ending}</code>
                <SecondaryLine>
                  {(isReadOnly ? `${t('readOnly')}: ` : '') + permissions.join(', ')}
                </SecondaryLine>
              </Box>
            ),
          },
          { header: t('maker'), cell: ({ maker }) => maker.name, width: 150, wideOnly: true },
          {
            header: t('lastUse'),
            cell: ({ lastUsedAt }) => (lastUsedAt ? dates.dateTime(lastUsedAt) : t('never')),
            width: 150,
            isLabelled: true,
          },
          { header: t('state'), cell: (key) => <State {...key} />, width: 200 },
        ]}
        moreActions={(key) => (
          <>
            {key.isHeld && (
              <ActionIcon
                label={t('resume', { name: key.name })}
                icon={Play}
                onClick={() => setResuming(key)}
              />
            )}
            <ActionIcon
              label={t('rotate', { name: key.name })}
              icon={RefreshCw}
              onClick={() => setRotating(key)}
            />
          </>
        )}
        draftOf={(key) => ({
          name: key?.name ?? '',
          permissions: (key?.permissions ?? []) as RolePermission[],
          isReadOnly: key?.isReadOnly ?? false,
          expiresAt: key?.expiresAt ?? null,
          callsPerMinute: key?.callsPerMinute ?? DEFAULT_CALLS_PER_MINUTE,
        })}
        fields={KeyFields}
        dialogWidth={860}
        onCreated={(key) => setShown(key as NewKey)}
      />
      {rotating && (
        <RotateDialog apiKey={rotating} onRotated={setShown} onClose={() => setRotating(undefined)} />
      )}
      {shown && <TokenDialog apiKey={shown} onClose={() => setShown(undefined)} />}
      {resuming && (
        <ConfirmDialog
          title={t('resume', { name: resuming.name })}
          text={t('resumeWarning')}
          confirmLabel={t('resumeLabel')}
          color="primary"
          onConfirm={() => resume(resuming)}
          onClose={() => setResuming(undefined)}
        />
      )}
    </>
  );
}

function State({ expiresAt, isHeld, maker }: ApiKey) {
  const t = useTexts(texts);
  const dates = useDates();
  const [openedAt] = useState(() => new Date().toISOString());
  const fault =
    expiresAt && expiresAt <= openedAt ? 'expired' : isHeld ? 'held' : !maker.active && 'makerDisabled';
  if (fault) return <DotLabel color={color('warning.main')} name={t(fault)} />;
  const name = expiresAt ? t('until', { when: dates.date(expiresAt) }) : t('active');
  return <DotLabel color={color('success.main')} name={name} />;
}
