import { planQuantities, priceOf, recurrences, writeMoney } from '@balcao/contracts';
import { useUser } from '../../../../client/index.ts';
import { SelectField, useTexts } from '../../../../ui/index.ts';
import { Facts } from '../Facts.tsx';
import { texts as billingTexts } from '../texts.ts';
import { texts } from './texts.ts';

export function PlanStep() {
  const t = useTexts(texts);
  const billing = useTexts(billingTexts);
  const { plan } = useUser().company;
  return (
    <>
      <Facts
        facts={[
          [billing('plan'), plan.name],
          ...planQuantities.map((name): [string, string] => [t(name), String(plan[name])]),
        ]}
      />
      <SelectField
        name="recurrence"
        label={billing('period')}
        hint={t('periodHint')}
        autoFocus
        options={recurrences.map((value) => ({
          value,
          label: `${billing(value)} · ${writeMoney(priceOf(plan.value, value))}`,
        }))}
      />
    </>
  );
}
