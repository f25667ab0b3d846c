import { api, type RequestOf } from '@balcao/contracts';
import { Button, Stack } from '@mui/material';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { ApiError, beginSession, call } from '../../../client/index.ts';
import {
  Form,
  FormError,
  Notice,
  PasswordField,
  sharedTexts,
  SubmitButton,
  TextField,
  useTexts,
} from '../../../ui/index.ts';
import { AuthLayout } from './AuthLayout.tsx';
import { useFollowedLink } from './followedLink.tsx';
import { SignUpLink } from './signUp/SignUpLink.tsx';
import { texts } from './texts.ts';
import { useSetupNeeded } from './useSetupNeeded.ts';

/** `notice` says why the last session ended. */
export default function LoginPage({ notice }: { notice?: string }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const setupNeeded = useSetupNeeded();
  const followed = useFollowedLink();
  const [needsCode, setNeedsCode] = useState(false);

  async function signIn(body: RequestOf<typeof api.auth.login>['body']) {
    try {
      beginSession(await call(api.auth.login, { body }));
    } catch (error) {
      if (needsCode || !(error instanceof ApiError) || error.code !== 'ERR_TWO_STEP_REQUIRED') throw error;
      setNeedsCode(true);
    }
  }

  return (
    <AuthLayout title={t('loginTitle')} text={t('loginText')}>
      {setupNeeded && <Notice tone="info">{t('setupNeeded')}</Notice>}
      {notice && <Notice tone="warning">{notice}</Notice>}
      <Form
        schema={api.auth.login.body}
        initial={{ email: '', password: '', code: '' }}
        onSubmit={signIn}
        sx={{ display: 'grid', gap: 4 }}
      >
        <TextField name="email" label={shared('email')} type="email" autoComplete="username" autoFocus />
        <PasswordField name="password" label={shared('password')} autoComplete="current-password" />
        {needsCode && (
          <TextField
            name="code"
            label={t('code')}
            hint={t('codeHint')}
            autoComplete="one-time-code"
            autoFocus
          />
        )}
        <FormError />
        <SubmitButton>{t('signIn')}</SubmitButton>
      </Form>
      <Stack sx={{ mb: -2 }}>
        <Button variant="text" component={Link} to="/forgetpsw" state={followed}>
          {t('forgot')}
        </Button>
        <SignUpLink />
      </Stack>
    </AuthLayout>
  );
}
