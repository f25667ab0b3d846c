import { api, type RequestOf } from '@balcao/contracts';
import { Navigate, useLocation } from 'react-router-dom';
import { beginSession, call } from '../../../client/index.ts';
import {
  Form,
  FormError,
  PasswordField,
  sharedTexts,
  SubmitButton,
  TextField,
  useTexts,
} from '../../../ui/index.ts';
import { AuthLayout } from './AuthLayout.tsx';
import { browserRegion } from './browserRegion.ts';
import { texts } from './texts.ts';
import { useSetupNeeded } from './useSetupNeeded.ts';

async function setUp(typed: RequestOf<typeof api.auth.setup>['body']) {
  const body = { ...typed, ...browserRegion() };
  beginSession(await call(api.auth.setup, { body }));
}

export default function SetupPage() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const token = useLocation().hash.slice(1);
  if (useSetupNeeded() === false || !token) return <Navigate to="/login" replace />;
  return (
    <AuthLayout title={t('setupTitle')} text={t('setupText')}>
      <Form
        schema={api.auth.setup.body.omit({ token: true })}
        initial={{ companyName: '', name: '', email: '', password: '' }}
        onSubmit={(typed) => setUp({ ...typed, token })}
        sx={{ display: 'grid', gap: 4 }}
      >
        <TextField name="companyName" label={t('companyName')} autoComplete="organization" autoFocus />
        <TextField name="name" label={t('yourName')} autoComplete="name" />
        <TextField name="email" label={shared('email')} type="email" autoComplete="username" />
        <PasswordField name="password" label={shared('password')} hint={shared('passwordRule')} />
        <FormError />
        <SubmitButton>{t('createAccount')}</SubmitButton>
      </Form>
    </AuthLayout>
  );
}
