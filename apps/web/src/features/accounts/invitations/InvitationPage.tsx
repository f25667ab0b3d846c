import { acceptance, api, emailAddress, password } from '@balcao/contracts';
import { Button } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { ApiError, beginSession, call, navigate, useLanguage } from '../../../client/index.ts';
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
import { AuthLayout } from '../auth/index.ts';
import { texts } from './texts.ts';

export default function InvitationPage() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const language = useLanguage();
  const token = useLocation().hash.slice(1);
  const {
    data,
    error,
    refetch: retry,
  } = useQuery({
    queryKey: ['invitation', token, language],
    queryFn: () => call(api.invitations.read, { body: { token } }),
    placeholderData: keepPreviousData,
  });
  useEffect(() => data && brand.set(data.branding), [data]);

  if (error)
    return (
      <AuthLayout title={t('invitation')} text="">
        <Notice tone="error">{error.message}</Notice>
        {error instanceof ApiError && error.isTemporary && (
          <Button onClick={() => void retry()}>{shared('retry')}</Button>
        )}
        <Button component={Link} to="/login">
          {t('toSignIn')}
        </Button>
      </AuthLayout>
    );
  if (!data) return null;

  const { companyName, email: invited, needsPassword, branding } = data;
  const schema = acceptance
    .pick({ name: true })
    .extend({ email: emailAddress, ...(needsPassword && { password }) });

  async function join(values: { name: string; email: string; password?: unknown }) {
    const secret = needsPassword ? String(values.password) : undefined;
    const { email } = await call(api.invitations.accept, {
      body: { ...values, password: secret, token, language },
    });
    if (secret) beginSession(await call(api.auth.login, { body: { email, password: secret } }));
    navigate(`/login?company=${branding.company}`, { replace: true });
  }

  return (
    <AuthLayout title={t('joinTitle', { company: companyName })} text={t('joinText')} hasOwnBranding>
      <Form
        schema={schema}
        initial={{ name: '', email: invited ?? '', password: '' }}
        onSubmit={join}
        sx={{ display: 'grid', gap: 4 }}
      >
        <TextField name="name" label={t('yourName')} hint={t('nameHint')} autoComplete="name" autoFocus />
        <TextField
          name="email"
          label={shared('email')}
          type="email"
          autoComplete="username"
          readOnly={invited !== null}
        />
        {needsPassword && (
          <PasswordField name="password" label={shared('password')} hint={shared('passwordRule')} />
        )}
        <FormError />
        <SubmitButton>{t('join')}</SubmitButton>
      </Form>
    </AuthLayout>
  );
}
