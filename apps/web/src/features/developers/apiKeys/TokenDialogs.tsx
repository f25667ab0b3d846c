import { api, apiKeys, type ApiKey } from '@balcao/contracts';
import { Button, DialogActions, DialogContent, Typography } from '@mui/material';
import { call, refetchResource, useUser } from '../../../client/index.ts';
import { CodeBlock, FormDialog, Modal, Notice, SelectField, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

export type NewKey = ApiKey & { token: string };

export function TokenDialog({ apiKey: { name, token }, onClose }: { apiKey: NewKey; onClose: () => void }) {
  const t = useTexts(texts);
  return (
    <Modal title={t('tokenOf', { name })} width={640} ignoreBackdrop onClose={onClose}>
      <DialogContent sx={{ display: 'grid', gap: 3 }}>
        <Notice tone="warning">{t('onlyOnce')}</Notice>
        <CodeBlock name={t('token')}>{token}</CodeBlock>
        <Typography color="textSecondary">{t('tryIt')}</Typography>
        <CodeBlock name={t('tryIt')}>
          {`curl ${window.location.origin}/api/queue \\\n  -H 'Authorization: Bearer ${token}'`}
        </CodeBlock>
      </DialogContent>
      <DialogActions>
        <Button variant="contained" onClick={onClose}>
          {t('done')}
        </Button>
      </DialogActions>
    </Modal>
  );
}

interface Props {
  apiKey: ApiKey;
  onRotated: (key: NewKey) => void;
  onClose: () => void;
}

export function RotateDialog({ apiKey: { id, name, maker }, onRotated, onClose }: Props) {
  const t = useTexts(texts);
  const graces = useUser().id === maker.id ? ([0, 1, 24, 168] as const) : ([0] as const);
  return (
    <FormDialog
      title={t('rotate', { name })}
      submitLabel={t('generate')}
      schema={api.apiKeys.rotate.body}
      initial={{ graceHours: 0 }}
      onSubmit={async (body) => {
        onRotated(await call(api.apiKeys.rotate, { params: { id }, body }));
        await refetchResource(apiKeys);
      }}
      onClose={onClose}
    >
      <SelectField
        name="graceHours"
        label={t('grace')}
        hint={t('graceHint')}
        options={graces.map((value) => ({ value, label: t(`grace${value}`) }))}
      />
    </FormDialog>
  );
}
