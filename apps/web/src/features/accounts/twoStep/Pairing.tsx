import { api } from '@balcao/contracts';
import { Box, Button, Typography } from '@mui/material';
import { Copy } from 'lucide-react';
import { QRCodeSVG } from 'qrcode.react';
import { call } from '../../../client/index.ts';
import { copyText, Form, FormError, SubmitButton, TextField, toast, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

interface Props {
  secret: string;
  uri: string;
  onPaired: (recoveryCodes: string[]) => void;
}

export function Pairing({ secret, uri, onPaired }: Props) {
  const t = useTexts(texts);
  return (
    <Form
      schema={api.twoStep.turnOn.body}
      initial={{ code: '' }}
      onSubmit={async (body) => onPaired((await call(api.twoStep.turnOn, { body })).recoveryCodes)}
      sx={{ display: 'grid', gap: 4 }}
    >
      <Typography color="textSecondary">{t('scan')}</Typography>
      <Box sx={{ display: 'grid', justifyItems: 'center', gap: 2, '& > svg': { borderRadius: '10px' } }}>
        <QRCodeSVG value={uri} size={200} marginSize={4} aria-label={t('qrCode')} />
        <Typography component="code" variant="caption" sx={{ fontFamily: 'monospace', textAlign: 'center' }}>
          {secret.replace(/.{4}(?!$)/g, '$& ')}
        </Typography>
        <Button
          size="small"
          startIcon={<Copy />}
          onClick={() => void copyText(secret).then(() => toast(t('copied')))}
        >
          {t('copyKey')}
        </Button>
      </Box>
      <TextField name="code" label={t('code')} type="tel" autoComplete="one-time-code" autoFocus />
      <FormError />
      <SubmitButton>{t('turnOn')}</SubmitButton>
    </Form>
  );
}
