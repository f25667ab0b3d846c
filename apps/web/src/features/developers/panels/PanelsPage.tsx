import { api, PANEL_HEIGHTS, panels, type Panel } from '@balcao/contracts';
import { DialogContent, Typography } from '@mui/material';
import { KeyRound, PanelRight } from 'lucide-react';
import { useState } from 'react';
import { call, replaceRow, useResourceList } from '../../../client/index.ts';
import { ActionIcon, CodeBlock, Modal, ResourcePage, TextField, useTexts } from '../../../ui/index.ts';
import { RotateButton } from '../secrets/index.ts';
import { texts } from './texts.ts';

export default function PanelsPage() {
  const t = useTexts(texts);
  const [openId, setOpenId] = useState<number>();
  const opened = useResourceList(panels).rows?.find(({ id }) => id === openId);
  return (
    <>
      <ResourcePage
        resource={panels}
        texts={texts}
        icon={<PanelRight />}
        nameOf={({ name }) => name}
        columns={[
          { header: t('name'), cell: ({ name }) => name },
          { header: t('url'), cell: ({ url }) => url, wideOnly: true },
        ]}
        moreActions={({ id, name }) => (
          <ActionIcon label={t('secretOf', { name })} icon={KeyRound} onClick={() => setOpenId(id)} />
        )}
        draftOf={(panel) => ({
          name: panel?.name ?? '',
          url: panel?.url ?? '',
          height: panel?.height ?? PANEL_HEIGHTS.usual,
        })}
        fields={PanelFields}
        onCreated={({ id }) => setOpenId(id)}
      />
      {opened && <SecretDialog panel={opened} onClose={() => setOpenId(undefined)} />}
    </>
  );
}

function PanelFields() {
  const t = useTexts(texts);
  return (
    <>
      <TextField name="name" label={t('name')} autoFocus />
      <TextField name="url" label={t('url')} hint={t('urlHint')} type="url" placeholder="https://" />
      <TextField name="height" label={t('height')} type="number" />
    </>
  );
}

function SecretDialog({ panel: { id, name, secret }, onClose }: { panel: Panel; onClose: () => void }) {
  const t = useTexts(texts);
  return (
    <Modal title={t('secretOf', { name })} width={600} onClose={onClose}>
      <DialogContent sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 3, pb: 5 }}>
        <Typography color="textSecondary">{t('secretHint')}</Typography>
        <CodeBlock name={t('secret')}>{secret}</CodeBlock>
        <RotateButton
          label={t('rotate')}
          warning={t('rotateWarning')}
          onRotate={async () => replaceRow(panels, await call(api.panels.rotateSecret, { params: { id } }))}
        />
      </DialogContent>
    </Modal>
  );
}
