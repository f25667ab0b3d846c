import { api } from '@balcao/contracts';
import { Button, LinearProgress } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Link, Navigate, useSearchParams } from 'react-router-dom';
import { call } from '../../../client/index.ts';
import { Notice, Page, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

/** Where Google or Microsoft sends an admin back. */
export default function SignInReturnPage() {
  const t = useTexts(texts);
  const [params] = useSearchParams();
  const [code, state] = [params.get('code') ?? '', params.get('state') ?? ''];
  // A query, since the code works once and this may be drawn twice.
  const { isSuccess, error } = useQuery({
    queryKey: ['mailboxSignIn', state],
    queryFn: () => call(api.mailboxes.finishSignIn, { body: { code, state } }),
    enabled: code !== '',
    retry: false,
    staleTime: 'static',
  });
  if (isSuccess) return <Navigate to="/connections" replace />;
  const back = (
    <Button component={Link} to="/connections" replace>
      {t('toConnections')}
    </Button>
  );
  return (
    <Page title={t('signInTitle')}>
      {code && !error ? (
        <LinearProgress aria-label={t('signInTitle')} />
      ) : (
        <Notice tone="error" action={back}>
          {error?.message ?? t('notAllowed')}
        </Notice>
      )}
    </Page>
  );
}
