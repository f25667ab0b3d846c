import { can, products, writeMoney } from '@balcao/contracts';
import { Button } from '@mui/material';
import { Package, Upload } from 'lucide-react';
import { useState } from 'react';
import { useUser } from '../../../client/index.ts';
import { FieldRow, MoneyField, ResourcePage, sharedTexts, TextField, useTexts } from '../../../ui/index.ts';
import { ImportDialog } from './ImportDialog.tsx';
import { texts } from './texts.ts';

export default function ProductsPage() {
  const t = useTexts({ ...sharedTexts, ...texts });
  const manages = can(useUser(), 'sales.manage');
  const [isImporting, setImporting] = useState(false);
  return (
    <ResourcePage
      resource={products}
      texts={texts}
      icon={<Package />}
      nameOf={({ name }) => name}
      may={{ add: manages, edit: () => manages, remove: () => manages }}
      tools={
        manages && (
          <Button startIcon={<Upload />} onClick={() => setImporting(true)}>
            {t('import')}
          </Button>
        )
      }
      columns={[
        { header: t('name'), cell: ({ name }) => name },
        { header: t('code'), cell: ({ code }) => code, width: 160 },
        { header: t('price'), cell: ({ price }) => writeMoney(price), width: 160 },
      ]}
      draftOf={(product) => ({
        name: product?.name ?? '',
        code: product?.code ?? '',
        price: product?.price ?? '',
      })}
      fields={Fields}
    >
      {isImporting && <ImportDialog onClose={() => setImporting(false)} />}
    </ResourcePage>
  );
}

function Fields() {
  const t = useTexts({ ...sharedTexts, ...texts });
  return (
    <>
      <TextField name="name" label={t('name')} autoFocus />
      <FieldRow>
        <MoneyField name="price" label={t('price')} />
        <TextField name="code" label={t('code')} />
      </FieldRow>
    </>
  );
}
