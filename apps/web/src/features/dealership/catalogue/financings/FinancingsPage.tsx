import { api, financings, payByFinancing, writeMoney, type Financing } from '@balcao/contracts';
import { Button } from '@mui/material';
import { Landmark, Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { Link } from 'react-router-dom';
import { FieldRow, MoneyField, ResourcePage, TextField, useTexts } from '../../../../ui/index.ts';
import { asCount, asDecimal, asPercentage, writeDecimal } from '../figures.ts';
import { Example, EXAMPLE_DEAL, exampleHeader, PaymentsLine } from '../terms/Example.tsx';
import { PaymentMethodCard } from '../terms/PaymentMethodCard.tsx';
import { paymentMethodDraftOf, PaymentMethodFields } from '../terms/PaymentMethodFields.tsx';
import { texts } from './texts.ts';

export const FinancingsPage = () => (
  <ResourcePage
    resource={financings}
    texts={texts}
    icon={<Landmark />}
    nameOf={(financing) => financing.name}
    draftOf={(financing) => ({ ...paymentMethodDraftOf(financing), tc: financing?.tc ?? '' })}
    fields={FinancingFields}
    card={(financing, actions) => <FinancingCard financing={financing} actions={actions} />}
  />
);

function FinancingFields() {
  const t = useTexts(texts);
  return (
    <PaymentMethodFields>
      <MoneyField name="tc" label={t('tc')} hint={t('tcHint')} />
    </PaymentMethodFields>
  );
}

function FinancingCard({ financing, actions }: { financing: Financing; actions: ReactNode }) {
  const t = useTexts(texts);
  const { id, tc, motorcyclesCount: count } = financing;
  return (
    <PaymentMethodCard
      resource={financings}
      payer={financing}
      texts={texts}
      summary={`${tc ? `TC ${writeMoney(tc)} · ` : ''}${t('linkedCount', { count })}`}
      actions={actions}
      moreButtons={
        <Button component={Link} to={`/vincular-motos-financiamento/${id}`} startIcon={<Link2 />}>
          {t('linkMany')}
        </Button>
      }
      terms={financing.financingTerms}
      endpoints={api.financingTerms}
      columns={[
        { header: t('installments'), cell: (term) => term.installment, isLabelled: true },
        { header: t('entry'), cell: (term) => writeDecimal(term.entry), isLabelled: true },
        { header: t('coefficient'), cell: (term) => writeDecimal(term.coefficient), isLabelled: true },
        {
          header: t('example', exampleHeader),
          cell: (term) => <PaymentsLine payments={payByFinancing(EXAMPLE_DEAL, { ...term, tc })} />,
          isLabelled: true,
        },
      ]}
      nameOf={(term) => `${term.installment}x`}
      draftOf={(term) => ({
        financingId: id,
        installment: term?.installment ?? '',
        entry: writeDecimal(term?.entry),
        coefficient: writeDecimal(term?.coefficient),
      })}
    >
      <TermFields tc={tc} />
    </PaymentMethodCard>
  );
}

function TermFields({ tc }: Pick<Financing, 'tc'>) {
  const t = useTexts(texts);
  const { data: term } = api.financingTerms.create.body.safeParse(useWatch());
  const payments = term && payByFinancing(EXAMPLE_DEAL, { ...term, tc });
  const financed = `${exampleHeader.price} − ${writeMoney(payments?.downPayment ?? 0)} + ${writeMoney(tc ?? 0)}`;
  return (
    <>
      <FieldRow>
        <TextField name="installment" label={t('installments')} autoFocus {...asCount} />
        <TextField name="entry" label={t('entry')} hint={t('entryHint')} {...asPercentage} />
        <TextField name="coefficient" label={t('coefficient')} {...asDecimal} />
      </FieldRow>
      <Example worked={payments && { sum: `(${financed}) × ${writeDecimal(term?.coefficient)}`, payments }} />
    </>
  );
}
