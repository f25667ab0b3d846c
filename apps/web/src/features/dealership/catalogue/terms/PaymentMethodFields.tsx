import type { ReactNode } from 'react';
import { SwitchField, TextField, useTexts } from '../../../../ui/index.ts';
import { catalogueTexts } from '../texts.ts';

/** What card brands, consortiums and financings share. */
export interface PaymentMethod {
  id: number;
  name: string;
  description: string;
  active: boolean;
}

export const paymentMethodDraftOf = (payer?: PaymentMethod) => ({
  name: payer?.name ?? '',
  description: payer?.description ?? '',
  active: payer?.active ?? true,
});

export function PaymentMethodFields({ children }: { row?: PaymentMethod; children?: ReactNode }) {
  const t = useTexts(catalogueTexts);
  return (
    <>
      <TextField name="name" label={t('name')} autoFocus />
      <TextField name="description" label={t('about')} multiline minRows={2} />
      {children}
      <SwitchField name="active" label={t('active')} />
    </>
  );
}
