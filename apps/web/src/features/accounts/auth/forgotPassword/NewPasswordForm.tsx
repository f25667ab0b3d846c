import { api, because } from '@balcao/contracts';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { z } from 'zod';
import { call, navigate } from '../../../../client/index.ts';
import {
  Form,
  FormError,
  PasswordField,
  sharedTexts,
  SubmitButton,
  TextField,
  toast,
  toastError,
  useTexts,
} from '../../../../ui/index.ts';
import { useFollowedLink } from '../followedLink.tsx';
import { texts } from './texts.ts';

const schema = api.passwordReset.reset.body
  .extend({ confirmation: z.string() })
  .refine(({ password, confirmation }) => password === confirmation, {
    ...because('passwordsDiffer'),
    path: ['confirmation'],
  });

export function NewPasswordForm({ email, onResend }: { email: string; onResend: () => Promise<void> }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const state = useFollowedLink();
  const resend = useMutation({ mutationFn: onResend, onError: toastError });

  async function reset({ code, password }: z.input<typeof schema>) {
    toast((await call(api.passwordReset.reset, { body: { email, code, password } })).message);
    navigate('/login', { state });
  }

  return (
    <Form
      schema={schema}
      initial={{ email, code: '', password: '', confirmation: '' }}
      onSubmit={reset}
      sx={{ display: 'grid', gap: 4 }}
    >
      <TextField name="code" label={t('code')} type="tel" autoComplete="one-time-code" autoFocus />
      <PasswordField name="password" label={t('newPassword')} hint={shared('passwordRule')} />
      <PasswordField name="confirmation" label={t('confirmation')} />
      <FormError />
      <SubmitButton>{t('reset')}</SubmitButton>
      <Button loading={resend.isPending} onClick={() => resend.mutate()}>
        {t('resend')}
      </Button>
    </Form>
  );
}
