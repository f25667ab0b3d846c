import { invoices } from '@balcao/contracts';
import { Button } from '@mui/material';
import { Page, useTexts } from '../../../../ui/index.ts';
import { useCheckout } from '../checkout/useCheckout.tsx';
import { texts } from '../texts.ts';
import { InvoiceList } from './InvoiceList.tsx';

export default function InvoicesPage() {
  const t = useTexts(texts);
  const checkout = useCheckout();
  return (
    <>
      <InvoiceList
        listing={invoices}
        frame={Page}
        description={t('description')}
        action={(invoice) => (
          <Button variant="contained" size="small" onClick={() => checkout.open(invoice)}>
            {t('pay')}
          </Button>
        )}
      />
      {checkout.dialog}
    </>
  );
}
