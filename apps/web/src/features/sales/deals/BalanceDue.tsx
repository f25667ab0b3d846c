import { balanceDue, writeMoney, type Deal } from '@balcao/contracts';
import { Typography } from '@mui/material';
import { useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

/** For a deal that is paid in part. */
export function BalanceDue({ deal }: { deal: Deal }) {
  const t = useTexts(texts);
  if (deal.received <= 0 || deal.received >= deal.value) return null;
  return (
    <Typography variant="caption" component="p" color="warning">
      {t('due', { amount: writeMoney(balanceDue(deal)) })}
    </Typography>
  );
}
