import { api, writeMoney, type Plan, type RequestOf } from '@balcao/contracts';
import { useWatch } from 'react-hook-form';
import { call, navigate } from '../../../../client/index.ts';
import {
  Form,
  FormError,
  PasswordField,
  PhoneField,
  SelectField,
  sharedTexts,
  SubmitButton,
  TextField,
  toast,
  useTexts,
} from '../../../../ui/index.ts';
import { browserRegion } from '../browserRegion.ts';
import { texts } from './texts.ts';

export function SignUpForm({ plans }: { plans: Plan[] }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);

  async function register(typed: RequestOf<typeof api.signUp.register>['body']) {
    await call(api.signUp.register, { body: { ...typed, ...browserRegion() } });
    toast(t('done'));
    navigate('/login');
  }

  return (
    <Form
      schema={api.signUp.register.body}
      initial={{ name: '', email: '', phone: '', password: '', planId: plans[0]?.id ?? '' }}
      onSubmit={register}
      sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 4 }}
    >
      <TextField name="name" label={t('name')} autoComplete="organization" autoFocus />
      <TextField name="email" label={shared('email')} type="email" autoComplete="username" />
      <PhoneField name="phone" label={shared('phone')} autoComplete="tel" />
      <PasswordField name="password" label={shared('password')} hint={shared('passwordRule')} />
      <PlanField plans={plans} />
      <FormError />
      <SubmitButton>{t('submit')}</SubmitButton>
    </Form>
  );
}

function PlanField({ plans }: { plans: Plan[] }) {
  const t = useTexts(texts);
  const planId: unknown = useWatch({ name: 'planId' });
  const { users = 0, connections = 0, queues = 0 } = plans.find(({ id }) => id === planId) ?? {};
  return (
    <SelectField
      name="planId"
      label={t('plan')}
      hint={t('quantities', { users, connections, queues })}
      options={plans.map(({ id, name, value }) => ({
        value: id,
        label: t('priced', { name, price: writeMoney(value) }),
      }))}
    />
  );
}
