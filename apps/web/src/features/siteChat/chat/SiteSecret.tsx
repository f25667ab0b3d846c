import { api } from '@balcao/contracts';
import { Button } from '@mui/material';
import { useState } from 'react';
import { call } from '../../../client/index.ts';
import { CodeBlock, ConfirmDialog, Field, toastError, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

export function SiteSecret({ connectionId }: { connectionId: number }) {
  const t = useTexts(texts);
  const [secret, setSecret] = useState<string>();
  const [isConfirming, setIsConfirming] = useState(false);
  const ask = async (name: keyof typeof api.siteChats) =>
    setSecret((await call(api.siteChats[name], { params: { id: connectionId } })).secret);
  return (
    <Field id="secret" label={t('signedIn')} hint={t('signedInHint')} group>
      {secret && <CodeBlock name={t('secret')}>{secret}</CodeBlock>}
      <Button
        size="small"
        sx={{ alignSelf: 'start', mt: 1 }}
        onClick={() => (secret ? setIsConfirming(true) : void ask('secret').catch(toastError))}
      >
        {t(secret ? 'newSecret' : 'showSecret')}
      </Button>
      {isConfirming && (
        <ConfirmDialog
          title={t('newSecret')}
          text={t('newSecretText')}
          confirmLabel={t('newSecret')}
          onConfirm={() => ask('newSecret')}
          onClose={() => setIsConfirming(false)}
        />
      )}
    </Field>
  );
}
