import { writeMoney, type Payments } from '@balcao/contracts';
import { Box, Typography } from '@mui/material';
import { Notice, useTexts } from '../../../../ui/index.ts';
import { writeDecimal } from '../figures.ts';
import { termTexts } from './texts.ts';

export const EXAMPLE_DEAL = { price: 10_000, downPayment: 0 };

export const exampleHeader = { price: writeMoney(EXAMPLE_DEAL.price) };

/** An example in one line of a table. */
export function PaymentsLine({ payments }: { payments: Payments }) {
  const t = useTexts(termTexts);
  const { downPayment, installments: count, installment, isAbsurd } = payments;
  return (
    <>
      {Number(downPayment) > 0 && `${t('down', { amount: writeMoney(downPayment) })} `}
      {t('payments', { count, each: writeMoney(installment) })}
      {isAbsurd && (
        <Box component="span" sx={{ ml: 2, fontWeight: 600, color: 'warning.main' }}>
          {t('check')}
        </Box>
      )}
    </>
  );
}

/** The sum that a fee form's values lead to, as they are typed. */
export function Example({ worked }: { worked?: { sum: string; payments: Payments } }) {
  const t = useTexts(termTexts);
  const count = worked?.payments.installments ?? 1;
  return (
    <>
      <Box aria-live="polite" sx={{ minHeight: 104, p: 3, borderRadius: 1, bgcolor: 'action.hover' }}>
        <Typography sx={{ fontWeight: 500 }}>{t('example', exampleHeader)}</Typography>
        <Typography color="textSecondary">{worked?.sum ?? t('exampleHint')}</Typography>
        {worked && (
          <>
            <Typography sx={{ fontWeight: 600 }}>
              <PaymentsLine payments={{ ...worked.payments, isAbsurd: false }} />
            </Typography>
            <Typography>{t('total', { total: writeMoney(worked.payments.total) })}</Typography>
          </>
        )}
      </Box>
      {worked?.payments.isAbsurd && (
        <Notice tone="warning">{t('absurd', { count, plain: writeDecimal((1 / count).toFixed(4)) })}</Notice>
      )}
    </>
  );
}
