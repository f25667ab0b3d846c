import type { Resource, Seller, Store } from '@balcao/contracts';
import type { ReactNode } from 'react';
import {
  ActiveSwitch,
  FieldRow,
  PhoneField,
  SwitchField,
  TextField,
  useTexts,
  type Column,
} from '../../../ui/index.ts';
import { storeTexts } from './texts.ts';

// What the lists and forms of stores and sellers share.

const writePhone = (phone: string) => phone.replace(/^([1-9]{2})(\d{4,5})(\d{4})$/, '($1) $2-$3');

export const listingDraftOf = (row?: Store | Seller) => ({
  name: row?.name ?? '',
  phone: writePhone(row?.phone ?? ''),
  crmId: row?.crmId ?? '',
  isActive: row?.isActive ?? true,
});

export function useListingColumns(resource: Resource, saved: string) {
  const t = useTexts(storeTexts);
  return {
    crmId: { header: t('crmId'), cell: (row) => row.crmId, width: 120, wideOnly: true },
    name: { header: t('name'), cell: (row) => row.name },
    phone: { header: t('phone'), cell: (row) => writePhone(row.phone) },
    active: {
      header: t('active'),
      isLabelled: true,
      cell: (row) => <ActiveSwitch resource={resource} row={row} name={row.name} saved={saved} />,
      width: 72,
    },
  } satisfies Record<string, Column<Store | Seller>>;
}

export function ListingFields({ children }: { children: ReactNode }) {
  const t = useTexts(storeTexts);
  return (
    <>
      <TextField name="name" label={t('name')} autoFocus />
      {children}
      <FieldRow>
        <PhoneField name="phone" label={t('phone')} />
        <TextField name="crmId" label={t('crmId')} />
      </FieldRow>
      <SwitchField name="isActive" label={t('active')} />
    </>
  );
}
