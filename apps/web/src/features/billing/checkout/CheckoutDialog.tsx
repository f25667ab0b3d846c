import type { Invoice, PixCharge } from '@balcao/contracts';
import { useState } from 'react';
import { Modal, useTexts } from '../../../ui/index.ts';
import { useStanding } from '../useSubscription.ts';
import { WithSubscription } from '../WithSubscription.tsx';
import { Paid, PixCode } from './PixCode.tsx';
import { texts } from './texts.ts';
import { Wizard } from './Wizard.tsx';

export function CheckoutDialog({ invoice, onClose }: { invoice: Invoice; onClose: () => void }) {
  const t = useTexts(texts);
  const [charge, setCharge] = useState<PixCharge>();
  // Told by the due date and not by the event, which a browser may miss while its user is in the bank's app.
  const isPaid = (useStanding().data?.dueDate ?? '') > invoice.dueDate;
  return (
    <Modal title={t('title', { id: invoice.id })} onClose={onClose} width={520} ignoreBackdrop>
      <WithSubscription>
        {(subscription) => {
          if (!charge) return <Wizard invoice={invoice} subscription={subscription} onCharged={setCharge} />;
          return isPaid ? (
            <Paid />
          ) : (
            <PixCode charge={charge} strayValue={subscription.invoice?.strayValue} />
          );
        }}
      </WithSubscription>
    </Modal>
  );
}
