import { api, sellers, type Seller } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import { UsersRound } from 'lucide-react';
import { call } from '../../../client/index.ts';
import { optionsOf, ResourcePage, RetryNotice, SelectField, TextField, useTexts } from '../../../ui/index.ts';
import { listingDraftOf, ListingFields, useListingColumns } from './listing.tsx';
import { sellerTexts } from './texts.ts';

export default function SellersPage() {
  const t = useTexts(sellerTexts);
  const { crmId, name, phone, active } = useListingColumns(sellers, t('saved'));
  return (
    <ResourcePage
      resource={sellers}
      texts={sellerTexts}
      icon={<UsersRound />}
      nameOf={(seller) => seller.name}
      fields={SellerFields}
      draftOf={(seller) => ({
        ...listingDraftOf(seller),
        email: seller?.email ?? '',
        storeId: seller?.storeId ?? null,
      })}
      columns={[crmId, name, phone, { header: t('store'), cell: (seller) => seller.store?.name }, active]}
    />
  );
}

function SellerFields({ row }: { row?: Seller }) {
  const t = useTexts(sellerTexts);
  const query = useQuery({ queryKey: ['storesAll'], queryFn: () => call(api.stores.list, { query: {} }) });
  const stores = query.data?.stores.filter(({ id, isActive }) => isActive || id === row?.storeId);
  return (
    <ListingFields>
      <TextField name="email" type="email" label={t('email')} hint={t('emailHint')} />
      <SelectField name="storeId" label={t('store')} options={optionsOf(stores, t('choose'))} />
      <RetryNotice query={query} />
    </ListingFields>
  );
}
