import { stores } from '@balcao/contracts';
import { Store } from 'lucide-react';
import { ResourcePage, TextField, useTexts } from '../../../ui/index.ts';
import { listingDraftOf, ListingFields, useListingColumns } from './listing.tsx';
import { storeTexts } from './texts.ts';

export default function StoresPage() {
  const t = useTexts(storeTexts);
  const { crmId, name, phone, active } = useListingColumns(stores, t('saved'));
  return (
    <ResourcePage
      resource={stores}
      texts={storeTexts}
      icon={<Store />}
      nameOf={(store) => store.name}
      fields={StoreFields}
      draftOf={(store) => ({ ...listingDraftOf(store), address: store?.address ?? '' })}
      columns={[crmId, name, { header: t('address'), cell: (store) => store.address }, phone, active]}
    />
  );
}

function StoreFields() {
  const t = useTexts(storeTexts);
  return (
    <ListingFields>
      <TextField name="address" label={t('address')} />
    </ListingFields>
  );
}
