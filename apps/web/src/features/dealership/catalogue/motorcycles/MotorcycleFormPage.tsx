import { api, motorcycles, readMoney, type Motorcycle } from '@balcao/contracts';
import { Skeleton } from '@mui/material';
import { lazy, Suspense } from 'react';
import { useWatch } from 'react-hook-form';
import { useParams } from 'react-router-dom';
import { call, navigate } from '../../../../client/index.ts';
import {
  changedFields,
  FieldRow,
  Form,
  FormError,
  LeaveGuard,
  MoneyField,
  sharedTexts,
  SubmitButton,
  SwitchField,
  TextField,
  toast,
  useTexts,
} from '../../../../ui/index.ts';
import { Subpage } from '../Subpage.tsx';
import { texts } from './texts.ts';

const RichTextField = lazy(() => import('./RichTextField.tsx'));

const LIST = '/motos-ativas';

const draftOf = (motorcycle?: Motorcycle) => ({
  crmId: motorcycle?.crmId ?? '',
  name: motorcycle?.name ?? '',
  value: motorcycle?.value ?? '',
  minValue: motorcycle?.minValue ?? '',
  useMinValue: motorcycle?.useMinValue ?? false,
  active: motorcycle?.active ?? true,
  description: motorcycle?.description ?? '',
  fullDescription: motorcycle?.fullDescription ?? '',
});

export function MotorcycleFormPage() {
  const t = useTexts(texts);
  const { id } = useParams();
  return (
    <Subpage resource={motorcycles} title={t(id ? 'edit' : 'add')} back={LIST}>
      {(stored) => (
        <Form
          schema={motorcycles.draft}
          initial={draftOf(stored)}
          readStored={
            stored && (() => call(api.motorcycles.show, { params: { id: stored.id } }).then(draftOf))
          }
          checksOnLeaving
          onSubmit={async (body) => {
            await (stored
              ? call(api.motorcycles.update, {
                  params: { id: stored.id },
                  body: changedFields(body, draftOf(stored)),
                })
              : call(api.motorcycles.create, { body }));
            toast(t(stored ? 'saved' : 'created'));
            navigate(LIST);
          }}
          sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 4 }}
        >
          <LeaveGuard />
          <Fields hasConsortiums={Boolean(stored?.consortiums.length)} />
        </Form>
      )}
    </Subpage>
  );
}

function Fields({ hasConsortiums }: { hasConsortiums: boolean }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { crmId, name, value = '' } = useWatch<ReturnType<typeof draftOf>>();
  return (
    <>
      <FieldRow>
        <TextField name="crmId" label={t('crmId')} />
        <TextField name="name" label={t('name')} />
      </FieldRow>
      <FieldRow>
        <MoneyField name="value" label={t('value')} hint={hasConsortiums ? t('valueHint') : undefined} />
        <MoneyField name="minValue" label={t('minValue')} />
      </FieldRow>
      <SwitchField name="useMinValue" label={t('useMinValue')} hint={t('useMinValueHint')} />
      <SwitchField name="active" label={t('active')} hint={t('activeHint')} />
      <Suspense fallback={<Skeleton variant="rounded" height={340} />}>
        <RichTextField name="description" label={t('about')} />
        <RichTextField name="fullDescription" label={t('fullDescription')} />
      </Suspense>
      <FormError />
      <SubmitButton
        disabled={!crmId?.trim() || !name?.trim() || !readMoney(value)}
        sx={{ justifySelf: 'end' }}
      >
        {shared('save')}
      </SubmitButton>
    </>
  );
}
