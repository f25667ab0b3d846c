import { api, recurrences, type Company } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import { call, fetchAllRows, useUser } from '../../../../client/index.ts';
import {
  ErrorState,
  FieldRow,
  PasswordField,
  PhoneField,
  SelectField,
  sharedTexts,
  SwitchField,
  TextField,
  useTexts,
} from '../../../../ui/index.ts';
import { texts } from './texts.ts';

export function CompanyFields({ row }: { row?: Company }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const isOwn = row?.id === useUser().companyId;
  const plans = useQuery({ queryKey: ['plans'], queryFn: () => fetchAllRows(api.plans.listAll) });
  const mail = useQuery({ queryKey: ['passwordReset'], queryFn: () => call(api.passwordReset.status) });
  const offered = (plans.data ?? (row ? [row.plan] : [])).map(({ id, name }) => ({ value: id, label: name }));

  return (
    <>
      <TextField name="name" label={shared('name')} autoFocus />
      <FieldRow>
        <TextField name="email" label={shared('email')} type="email" />
        <PhoneField name="phone" label={shared('phone')} />
      </FieldRow>
      {!row && (
        <PasswordField
          name="password"
          label={t('password')}
          hint={t(mail.data?.available === false ? 'passwordWithoutMail' : 'passwordHint')}
        />
      )}
      <SelectField
        name="planId"
        label={t('plan')}
        options={[{ value: '', label: t('choosePlan') }, ...offered]}
      />
      {plans.error && <ErrorState error={plans.error} onRetry={plans.refetch} />}
      {!isOwn && (
        <>
          <FieldRow>
            <TextField name="dueDate" label={t('dueDate')} type="date" />
            <SelectField
              name="recurrence"
              label={t('recurrence')}
              options={recurrences.map((value) => ({ value, label: t(value) }))}
            />
          </FieldRow>
          <SwitchField name="status" label={t('status')} hint={t('statusHint')} />
        </>
      )}
      <SwitchField name="campaignsEnabled" label={t('campaigns')} hint={t('campaignsHint')} />
    </>
  );
}
