import type { Invoice } from '@balcao/contracts';
import { useState } from 'react';
import { CheckoutDialog } from './CheckoutDialog.tsx';

/** The dialog outlives its invoice's being open, so that it can say that the payment came. */
export function useCheckout() {
  const [invoice, setInvoice] = useState<Invoice>();
  return {
    open: (chosen: Invoice) => setInvoice(chosen),
    dialog: invoice && <CheckoutDialog invoice={invoice} onClose={() => setInvoice(undefined)} />,
  };
}
