import { api, PRODUCT_NAME, type RequestOf } from '@balcao/contracts';
import { Button, Stack } from '@mui/material';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { ApiError, beginSession, call, navigate, useStore } from '../../../client/index.ts';
import {
  brand,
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
import { ProviderButton } from './ProviderButton.tsx';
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
  const { name = PRODUCT_NAME, company, provider, isProviderRequired } = useStore(brand) ?? {};
  const [insistsOnPassword, setInsistsOnPassword] = useState(false);
  const hasPassword = !isProviderRequired || insistsOnPassword;

  async function signIn(body: RequestOf<typeof api.auth.login>['body']) {
    try {
      beginSession(await call(api.auth.login, { body }));
    } catch (error) {
      // Its company's own page has the provider's button.
      if (error instanceof ApiError && error.body.company) {
        setInsistsOnPassword(true);
        navigate(`/login?company=${error.body.company}`, { replace: true, state: followed });
      }
      if (needsCode || !(error instanceof ApiError) || error.code !== 'ERR_TWO_STEP_REQUIRED') throw error;
      setNeedsCode(true);
    }
  }

  return (
    <AuthLayout title={name === PRODUCT_NAME ? t('loginTitle') : name} text={t('loginText')}>
      {setupNeeded && <Notice tone="info">{t('setupNeeded')}</Notice>}
      {notice && <Notice tone="warning">{notice}</Notice>}
      {company && typeof provider === 'string' && (
        <ProviderButton company={company} provider={provider} link={followed?.link} isMain={!hasPassword} />
      )}
      {hasPassword && (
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
      )}
      <Stack sx={{ mb: -2 }}>
        {hasPassword ? (
          <Button variant="text" component={Link} to="/forgetpsw" state={followed}>
            {t('forgot')}
          </Button>
        ) : (
          <Button variant="text" onClick={() => setInsistsOnPassword(true)}>
            {t('withPassword')}
          </Button>
        )}
        <SignUpLink />
      </Stack>
    </AuthLayout>
  );
}
