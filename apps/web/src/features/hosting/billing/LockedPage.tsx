import { writeDay, writeMoney } from '@balcao/contracts';
import { Button } from '@mui/material';
import { useEffect } from 'react';
import { openSocket, signOut, useUser } from '../../../client/index.ts';
import { Notice, toastError, useTexts } from '../../../ui/index.ts';
import { AuthLayout } from '../../accounts/auth/index.ts';
import { useCheckout } from './checkout/useCheckout.tsx';
import { Facts } from './Facts.tsx';
import { texts } from './texts.ts';
import { WithSubscription } from './WithSubscription.tsx';

/** All that an admin sees once the company is past its due date. */
export default function LockedPage({ dueDate }: { dueDate: string }) {
  const t = useTexts(texts);
  const { id, companyId, company } = useUser();
  useEffect(() => openSocket({ id, companyId }), [id, companyId]);
  const checkout = useCheckout();
  return (
    <AuthLayout title={t('expired', { date: writeDay(dueDate) })} text={company.name}>
      <Notice tone="info">{t('messagesKept')}</Notice>
      <WithSubscription>
        {({ invoice }) =>
          invoice ? (
            <>
              <Facts
                facts={[
                  [t('plan'), invoice.detail],
                  [t('period'), t(invoice.recurrence)],
                  [t('value'), writeMoney(invoice.value)],
                ]}
              />
              <Button variant="contained" onClick={() => checkout.open(invoice)}>
                {t('payByPix')}
              </Button>
            </>
          ) : (
            <Notice tone="warning">{t('askSupport')}</Notice>
          )
        }
      </WithSubscription>
      <Button variant="text" onClick={() => void signOut().catch(toastError)}>
        {t('signOut')}
      </Button>
      {checkout.dialog}
    </AuthLayout>
  );
}
