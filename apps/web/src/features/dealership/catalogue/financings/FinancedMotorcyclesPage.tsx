import { api, financings, writeMoney, type MotorcycleLabel } from '@balcao/contracts';
import { Box } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Link2, Unlink } from 'lucide-react';
import { useState } from 'react';
import { call } from '../../../../client/index.ts';
import {
  ActionIcon,
  ConfirmDialog,
  EmptyState,
  Form,
  FormError,
  LeaveGuard,
  ResourceTable,
  SubmitButton,
  toast,
  useTexts,
} from '../../../../ui/index.ts';
import { MotorcycleField } from '../MotorcycleField.tsx';
import { Loaded, Subpage } from '../Subpage.tsx';
import { texts } from './texts.ts';

export function FinancedMotorcyclesPage() {
  const t = useTexts(texts);
  return (
    <Subpage resource={financings} title={t('linkMany')} back="/financiamento" describe={({ name }) => name}>
      {(financing) => financing && <Links id={financing.id} />}
    </Subpage>
  );
}

function Links({ id }: { id: number }) {
  const t = useTexts(texts);
  const query = useQuery({
    queryKey: ['financed', id],
    queryFn: () => call(api.financings.listMotorcycles, { params: { id } }),
  });
  const [unlinking, setUnlinking] = useState<MotorcycleLabel>();
  // Each link starts a new form, empty and focused for the next.
  const [linksMade, setLinksMade] = useState(0);

  async function report(change: Promise<unknown>, done: string, failed: string) {
    await change.catch((error: unknown) => {
      toast(failed, 'error');
      throw error;
    });
    await query.refetch();
    toast(done);
  }

  return (
    <>
      <Form
        key={linksMade}
        schema={api.financings.link.body}
        initial={{ motoId: null }}
        onSubmit={async (body) => {
          await report(call(api.financings.link, { params: { id }, body }), t('linked'), t('linkFailed'));
          setLinksMade(linksMade + 1);
        }}
        sx={{ display: 'grid', gap: 3, mb: 6 }}
      >
        <LeaveGuard />
        <Box sx={{ display: 'grid', gridTemplateColumns: '1fr auto', alignItems: 'start', gap: 2 }}>
          <MotorcycleField
            name="motoId"
            autoFocus
            only={(one) => !query.data?.some((linked) => linked.id === one.id)}
          />
          <SubmitButton sx={{ mt: 6 }}>{t('link')}</SubmitButton>
        </Box>
        <FormError />
      </Form>
      <Loaded query={query} failureTitle={t('motorcyclesFailed')}>
        {(rows) =>
          rows.length === 0 ? (
            <EmptyState icon={<Link2 />} title={t('noneLinked')} />
          ) : (
            <ResourceTable
              label={t('linkedTitle')}
              rows={rows}
              columns={[
                { header: t('crmId'), cell: (row) => row.crmId, wideOnly: true },
                { header: t('name'), cell: (row) => row.name },
                { header: t('value'), cell: (row) => writeMoney(row.value) },
              ]}
              actions={(row) => (
                <ActionIcon
                  label={t('unlinkNamed', { name: row.name })}
                  icon={Unlink}
                  onClick={() => setUnlinking(row)}
                />
              )}
            />
          )
        }
      </Loaded>
      {unlinking && (
        <ConfirmDialog
          title={t('unlinkNamed', { name: unlinking.name })}
          text={t('unlinkQuestion')}
          confirmLabel={t('unlink')}
          onConfirm={() =>
            report(
              call(api.financings.unlink, { params: { id, motoId: unlinking.id } }),
              t('unlinked'),
              t('unlinkFailed'),
            )
          }
          onClose={() => setUnlinking(undefined)}
        />
      )}
    </>
  );
}
