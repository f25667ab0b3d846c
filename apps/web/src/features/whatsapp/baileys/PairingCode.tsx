import { api, connections, type Connection } from '@balcao/contracts';
import { Button, Stack, Typography } from '@mui/material';
import { Copy } from 'lucide-react';
import { useState } from 'react';
import { call, refetchResource } from '../../../client/index.ts';
import { copyText, Form, FormError, PhoneField, SubmitButton, toast, useTexts } from '../../../ui/index.ts';
import { Frame, WithoutCode } from './Frame.tsx';
import { texts } from './texts.ts';

export function PairingCode({ connection }: { connection: Connection }) {
  const t = useTexts(texts);
  const [number, setNumber] = useState(connection.number ? `+${connection.number}` : '');
  const [code, setCode] = useState<string>();
  const { id, status, downReason } = connection;
  // A code dies with the link that gave it.
  if (code && (status === 'OPENING' || status === 'DISCONNECTED')) setCode(undefined);

  async function ask(body: { number: string }) {
    setNumber(body.number);
    const given = await call(api.connections.pairingCode, { params: { id }, body });
    await refetchResource(connections);
    setCode(given.code);
  }

  const isStopped = status === 'DISCONNECTED' && downReason !== 'qrExpired' && downReason !== 'signedOut';
  if (status === 'PAIRING' || isStopped) return <WithoutCode connection={connection} />;
  if (!code) {
    return (
      <Form
        schema={api.connections.pairingCode.body}
        initial={{ number }}
        onSubmit={ask}
        sx={{ display: 'grid', gap: 3 }}
      >
        <PhoneField name="number" label={t('number')} hint={t('numberHint')} />
        <FormError />
        <SubmitButton>{t('askCode')}</SubmitButton>
      </Form>
    );
  }
  return (
    <Frame>
      <Typography
        component="output"
        aria-label={t('code')}
        sx={{ font: '600 28px/36px monospace', letterSpacing: 3 }}
      >
        {code.slice(0, 4)}-{code.slice(4)}
      </Typography>
      <Typography variant="caption" color="textSecondary">
        {t('codeFor', { number })}
      </Typography>
      <Stack direction="row" sx={{ gap: 2 }}>
        <Button
          variant="contained"
          startIcon={<Copy />}
          onClick={() => void copyText(code).then(() => toast(t('copied')))}
        >
          {t('copyCode')}
        </Button>
        <Button onClick={() => setCode(undefined)}>{t('anotherCode')}</Button>
      </Stack>
    </Frame>
  );
}
