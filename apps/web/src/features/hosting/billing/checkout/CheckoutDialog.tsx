import type { Invoice, PixCharge } from '@balcao/contracts';
import { useState } from 'react';
import { Modal, useTexts } from '../../../../ui/index.ts';
import { WithSubscription } from '../WithSubscription.tsx';
import { Payment } from './Payment.tsx';
import { texts } from './texts.ts';
import { Wizard } from './Wizard.tsx';

export function CheckoutDialog({ invoice, onClose }: { invoice: Invoice; onClose: () => void }) {
  const t = useTexts(texts);
  const [charge, setCharge] = useState<PixCharge>();
  return (
    <Modal title={t('title', { id: invoice.id })} onClose={onClose} width={520} ignoreBackdrop>
      {charge ? (
        <Payment invoiceId={invoice.id} charge={charge} />
      ) : (
        <WithSubscription>
          {(subscription) => <Wizard invoice={invoice} subscription={subscription} onCharged={setCharge} />}
        </WithSubscription>
      )}
    </Modal>
  );
}
