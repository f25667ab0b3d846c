import { api, hostedInvoices, writeMoney, type HostedInvoice } from '@balcao/contracts';
import { Button } from '@mui/material';
import { useState } from 'react';
import { call, refetchResource } from '../../../../client/index.ts';
import { ConfirmDialog, PageSection, Pill, toast, useTexts } from '../../../../ui/index.ts';
import { texts } from '../texts.ts';
import { InvoiceList } from './InvoiceList.tsx';

export default function HostedInvoicesTab() {
  const t = useTexts(texts);
  const [confirming, setConfirming] = useState<HostedInvoice>();

  async function confirm({ id, value }: HostedInvoice) {
    await call(api.billing.confirm, { params: { id }, body: { value } }).finally(() =>
      refetchResource(hostedInvoices),
    );
    toast(t('confirmed'));
  }

  return (
    <>
      <InvoiceList
        listing={hostedInvoices}
        frame={PageSection}
        description={t('hostedDescription')}
        owner={{
          header: t('company'),
          cell: ({ companyName, isCompanyDeleted }) => (
            <>
              {companyName}
              {isCompanyDeleted && <Pill>{t('deletedCompany')}</Pill>}
            </>
          ),
        }}
        action={(invoice) => (
          <Button size="small" onClick={() => setConfirming(invoice)}>
            {t('confirm')}
          </Button>
        )}
      />
      {confirming && (
        <ConfirmDialog
          title={t('confirmTitle', { id: confirming.id })}
          text={t('confirmText', { company: confirming.companyName, value: writeMoney(confirming.value) })}
          confirmLabel={t('confirmPayment')}
          color="primary"
          onConfirm={() => confirm(confirming)}
          onClose={() => setConfirming(undefined)}
        />
      )}
    </>
  );
}
