import { api, describeError, emailAddress } from '@balcao/contracts';
import { Button, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Link, useSearchParams } from 'react-router-dom';
import { call, useLanguage } from '../../../../client/index.ts';
import {
  Form,
  FormError,
  Notice,
  sharedTexts,
  SubmitButton,
  TextField,
  toast,
  useTexts,
} from '../../../../ui/index.ts';
import { AuthLayout } from '../AuthLayout.tsx';
import { useFollowedLink } from '../followedLink.tsx';
import { SignUpLink } from '../signUp/SignUpLink.tsx';
import { NewPasswordForm } from './NewPasswordForm.tsx';
import { texts } from './texts.ts';

export default function ForgotPasswordPage() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const language = useLanguage();
  const state = useFollowedLink();
  // In the address, so that a reload, or the link in the e-mail, opens the step that takes the code.
  const [search, setSearch] = useSearchParams();
  const sentTo = emailAddress.safeParse(search.get('email')).data;
  const { data } = useQuery({ queryKey: ['passwordReset'], queryFn: () => call(api.passwordReset.status) });
  const lacksMail = data?.available === false;

  async function ask({ email }: { email: string }) {
    toast((await call(api.passwordReset.ask, { params: { email } })).message);
    setSearch({ email: email.trim() }, { state, replace: true });
  }

  return (
    <AuthLayout
      title={t('title')}
      text={lacksMail ? '' : sentTo ? t('sentTo', { email: sentTo }) : t('text')}
    >
      {lacksMail && (
        <>
          <Notice tone="warning">{describeError('ERR_MAIL_NOT_SET', language)}</Notice>
          <Typography color="textSecondary">
            {t('byCommand')} <code>balcao admin reset-password</code>
          </Typography>
        </>
      )}
      {!lacksMail && !sentTo && (
        <Form
          schema={api.passwordReset.ask.params}
          initial={{ email: '' }}
          onSubmit={ask}
          sx={{ display: 'grid', gap: 4 }}
        >
          <TextField name="email" label={shared('email')} type="email" autoComplete="username" autoFocus />
          <FormError />
          <SubmitButton>{t('sendCode')}</SubmitButton>
        </Form>
      )}
      {sentTo && <NewPasswordForm email={sentTo} onResend={() => ask({ email: sentTo })} />}
      {sentTo && (
        <Button variant="text" component={Link} to="/forgetpsw" state={state} sx={{ mb: -4 }}>
          {t('otherEmail')}
        </Button>
      )}
      <Button variant="text" component={Link} to="/login" state={state}>
        {t('back')}
      </Button>
      {!sentTo && <SignUpLink />}
    </AuthLayout>
  );
}
