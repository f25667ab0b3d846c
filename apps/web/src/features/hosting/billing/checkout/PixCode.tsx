import { writeMoney, type PixCharge } from '@balcao/contracts';
import { Box, Button, DialogContent, OutlinedInput, Stack, Typography } from '@mui/material';
import { CircleCheck, Copy } from 'lucide-react';
import { QRCodeSVG } from 'qrcode.react';
import { useEffect } from 'react';
import { navigate } from '../../../../client/index.ts';
import { copyText, EmptyState, hairline, Notice, toast, useTexts } from '../../../../ui/index.ts';
import { texts } from './texts.ts';

const LEAVE_AFTER_MS = 4000;

export function PixCode({ charge, strayValue = 0 }: { charge: PixCharge; strayValue?: number }) {
  const t = useTexts(texts);
  const code = charge.qrcode.qrcode;
  return (
    <DialogContent sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 4, pb: 5 }}>
      <Stack sx={{ alignItems: 'center', gap: 2, textAlign: 'center' }}>
        <Typography variant="h1" component="p">
          {writeMoney(charge.valor.original)}
        </Typography>
        <Box sx={{ display: 'flex', overflow: 'hidden', border: hairline, borderRadius: '10px' }}>
          <QRCodeSVG value={code} size={256} marginSize={4} aria-label={t('qrCode')} />
        </Box>
        <Typography color="textSecondary">{t('scan')}</Typography>
      </Stack>
      <Stack direction="row" sx={{ gap: 2 }}>
        <OutlinedInput
          readOnly
          value={code}
          onFocus={(event) => event.target.select()}
          slotProps={{ input: { 'aria-label': t('copyAndPaste') } }}
          sx={{ flex: 1, minWidth: 0 }}
        />
        <Button
          variant="contained"
          startIcon={<Copy />}
          autoFocus
          onClick={() => void copyText(code).then(() => toast(t('copied')))}
        >
          {t('copy')}
        </Button>
      </Stack>
      {strayValue > 0 && <Notice tone="warning">{t('tooLittle', { value: writeMoney(strayValue) })}</Notice>}
      <Notice tone="info">
        {t('unpaid')} {t(charge.isConfirmedByHand ? 'byHand' : 'waiting')}
      </Notice>
    </DialogContent>
  );
}

export function Paid() {
  const t = useTexts(texts);
  useEffect(() => {
    const timer = setTimeout(() => navigate('/'), LEAVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <EmptyState
      icon={<Box component={CircleCheck} sx={{ color: 'success.main' }} />}
      title={t('paid')}
      text={t('paidText')}
    />
  );
}
