import { api, cardBrands, payByCard, type Tax } from '@balcao/contracts';
import { CreditCard } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import { FieldRow, ResourcePage, TextField, useTexts, type Column } from '../../../../ui/index.ts';
import { asCount, asDecimal, writeDecimal } from '../figures.ts';
import { Example, EXAMPLE_DEAL, exampleHeader, PaymentsLine } from '../terms/Example.tsx';
import { PaymentMethodCard } from '../terms/PaymentMethodCard.tsx';
import { paymentMethodDraftOf, PaymentMethodFields } from '../terms/PaymentMethodFields.tsx';
import { texts } from './texts.ts';

export function CardBrandsPage() {
  const t = useTexts(texts);
  const columns: Column<Tax>[] = [
    { header: t('installments'), cell: (tax) => tax.installmentCount, isLabelled: true },
    { header: t('rate'), cell: (tax) => writeDecimal(tax.rate), isLabelled: true },
    { header: t('coefficient'), cell: (tax) => writeDecimal(tax.coeficiente), isLabelled: true },
    {
      header: t('example', exampleHeader),
      cell: (tax) => <PaymentsLine payments={payByCard(EXAMPLE_DEAL, tax)} />,
      isLabelled: true,
    },
  ];
  return (
    <ResourcePage
      resource={cardBrands}
      texts={texts}
      icon={<CreditCard />}
      nameOf={(brand) => brand.name}
      draftOf={paymentMethodDraftOf}
      fields={PaymentMethodFields}
      card={(brand, actions) => (
        <PaymentMethodCard
          resource={cardBrands}
          payer={brand}
          texts={texts}
          switched={t('saved')}
          actions={actions}
          terms={brand.taxes}
          endpoints={api.taxes}
          columns={columns}
          nameOf={(tax) => `${tax.installmentCount}x`}
          draftOf={(tax) => ({
            cardBrandId: brand.id,
            installmentCount: tax?.installmentCount ?? '',
            rate: writeDecimal(tax?.rate),
            coeficiente: writeDecimal(tax?.coeficiente ?? 0),
          })}
        >
          <TaxFields />
        </PaymentMethodCard>
      )}
    />
  );
}

function TaxFields() {
  const t = useTexts(texts);
  const { data: tax } = api.taxes.create.body.safeParse(useWatch());
  const factor =
    tax &&
    (Number(tax.coeficiente) > 0
      ? writeDecimal(tax.coeficiente)
      : `(1 + ${writeDecimal(tax.rate)}%) ÷ ${tax.installmentCount}`);
  return (
    <>
      <FieldRow>
        <TextField name="installmentCount" label={t('installments')} autoFocus {...asCount} />
        <TextField name="rate" label={t('rate')} hint={t('rateHint')} {...asDecimal} />
        <TextField name="coeficiente" label={t('coefficient')} hint={t('coefficientHint')} {...asDecimal} />
      </FieldRow>
      <Example
        worked={tax && { sum: `${exampleHeader.price} × ${factor}`, payments: payByCard(EXAMPLE_DEAL, tax) }}
      />
    </>
  );
}
