import { api } from '@balcao/contracts';
import { beginSession, call } from '../../client/index.ts';
import {
  Form,
  FormError,
  Notice,
  PasswordField,
  sharedTexts,
  SubmitButton,
  TextField,
  useTexts,
} from '../../ui/index.ts';
import { AuthLayout } from './AuthLayout.tsx';
import { SignUpLink } from './signUp/SignUpLink.tsx';
import { texts } from './texts.ts';
import { useSetupNeeded } from './useSetupNeeded.ts';

/** `notice` says why the last session ended. */
export default function LoginPage({ notice }: { notice?: string }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const setupNeeded = useSetupNeeded();
  return (
    <AuthLayout title={t('loginTitle')} text={t('loginText')}>
      {setupNeeded && <Notice tone="info">{t('setupNeeded')}</Notice>}
      {notice && <Notice tone="warning">{notice}</Notice>}
      <Form
        schema={api.auth.login.body}
        initial={{ email: '', password: '' }}
        onSubmit={(body) => call(api.auth.login, { body }).then(beginSession)}
        sx={{ display: 'grid', gap: 4 }}
      >
        <TextField name="email" label={shared('email')} type="email" autoComplete="username" autoFocus />
        <PasswordField name="password" label={shared('password')} autoComplete="current-password" />
        <FormError />
        <SubmitButton>{t('signIn')}</SubmitButton>
      </Form>
      <SignUpLink />
    </AuthLayout>
  );
}
