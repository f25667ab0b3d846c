import { api, type PixCharge } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import { CalendarCheck } from 'lucide-react';
import { call, refetch, useLiveEvent } from '../../../../client/index.ts';
import { EmptyState, useTexts } from '../../../../ui/index.ts';
import { Paid, PixCode } from './PixCode.tsx';
import { texts } from './texts.ts';

/** Goes by the invoice and not by the payment's event, which a browser may miss while its user is in the bank's app. */
export function Payment({ invoiceId, charge }: { invoiceId: number; charge: PixCharge }) {
  const t = useTexts(texts);
  const queryKey = ['invoiceBeingPaid', invoiceId];
  const { data: found } = useQuery({
    queryKey,
    queryFn: () => call(api.billing.invoices, { query: { searchParam: `FATURA${invoiceId}` } }),
    gcTime: 0,
  });
  useLiveEvent('invoice', () => void refetch(queryKey));

  const invoice = found?.find(({ id }) => id === invoiceId);
  if (invoice?.status === 'paid') return <Paid />;
  if (found && invoice?.status !== 'open')
    return <EmptyState icon={<CalendarCheck />} title={t('withdrawn')} text={t('withdrawnText')} />;
  return <PixCode charge={charge} strayValue={invoice?.strayValue} />;
}
