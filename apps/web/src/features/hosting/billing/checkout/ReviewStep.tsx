import { priceOf, writeMoney, type Checkout } from '@balcao/contracts';
import { useWatch } from 'react-hook-form';
import { useUser } from '../../../../client/index.ts';
import { useTexts } from '../../../../ui/index.ts';
import { Facts } from '../Facts.tsx';
import { texts as billingTexts } from '../texts.ts';
import { texts } from './texts.ts';

export function ReviewStep() {
  const t = useTexts(texts);
  const billing = useTexts(billingTexts);
  const { plan } = useUser().company;
  const {
    firstName,
    document,
    address2,
    district,
    city,
    state,
    zipcode,
    recurrence = 'MENSAL',
  } = useWatch<Checkout>();
  return (
    <Facts
      facts={[
        [t('name'), firstName],
        [t('document'), document],
        [t('street'), [address2, district, city, state, zipcode].filter(Boolean).join(', ')],
        [billing('plan'), plan.name],
        [billing('period'), billing(recurrence)],
        [t('total'), writeMoney(priceOf(plan.value, recurrence))],
      ]}
    />
  );
}
