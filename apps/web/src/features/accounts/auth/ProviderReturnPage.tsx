import { api } from '@balcao/contracts';
import { Button } from '@mui/material';
import { useCallback, useEffect, useRef, useState } from 'react';
import { Link } from 'react-router-dom';
import { z } from 'zod';
import { ApiError, beginSession, browserStorage, call, navigate } from '../../../client/index.ts';
import { Form, FormError, Notice, SubmitButton, TextField, useTexts } from '../../../ui/index.ts';
import { AuthLayout } from './AuthLayout.tsx';
import { RETURN_LINK } from './ProviderButton.tsx';
import { texts } from './texts.ts';

/** Where a sign-on provider sends people back. */
export default function ProviderReturnPage() {
  const t = useTexts(texts);
  const [answer] = useState(location.search);
  const [state] = useState(() => ({ link: browserStorage.get(RETURN_LINK) ?? undefined }));
  const [error, setError] = useState<Error>();

  const finish = useCallback(
    async (code?: string) => {
      beginSession(await call(api.singleSignOn.finish, { body: { answer, code } }));
      navigate('/login', { replace: true, state });
    },
    [answer, state],
  );

  // An answer is good only once.
  const isSent = useRef(false);
  useEffect(() => {
    if (!isSent.current) finish().catch(setError);
    isSent.current = true;
  }, [finish]);
  if (!error) return null;

  return (
    <AuthLayout title={t('singleSignOn')} text="">
      {error instanceof ApiError && error.code === 'ERR_TWO_STEP_REQUIRED' ? (
        <Form
          schema={z.object({ code: z.string().min(1) })}
          initial={{ code: '' }}
          onSubmit={({ code }) => finish(code)}
          sx={{ display: 'grid', gap: 4 }}
        >
          <TextField
            name="code"
            label={t('code')}
            hint={t('codeHint')}
            autoComplete="one-time-code"
            autoFocus
          />
          <FormError />
          <SubmitButton>{t('signIn')}</SubmitButton>
        </Form>
      ) : (
        <Notice tone="error">{error.message}</Notice>
      )}
      <Button component={Link} to="/login" state={state} replace>
        {t('back')}
      </Button>
    </AuthLayout>
  );
}
