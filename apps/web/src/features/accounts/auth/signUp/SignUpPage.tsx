import { api, TRIAL_DAYS } from '@balcao/contracts';
import { Button, Skeleton } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import { call, fetchAllRows } from '../../../../client/index.ts';
import { ErrorState, Loading, Notice, useTexts } from '../../../../ui/index.ts';
import { AuthLayout } from '../AuthLayout.tsx';
import { SignUpForm } from './SignUpForm.tsx';
import { texts } from './texts.ts';

async function loadOffer() {
  const [{ isOpen }, plans] = await Promise.all([call(api.signUp.state), fetchAllRows(api.plans.listPublic)]);
  return isOpen ? plans : [];
}

export default function SignUpPage() {
  const t = useTexts(texts);
  const { data: plans, error, refetch } = useQuery({ queryKey: ['offer'], queryFn: loadOffer, gcTime: 0 });
  const isClosed = plans?.length === 0;

  return (
    <AuthLayout title={t('title')} text={isClosed ? '' : t('trial', { days: TRIAL_DAYS })}>
      {plans && (isClosed ? <Notice tone="info">{t('closed')}</Notice> : <SignUpForm plans={plans} />)}
      {!plans && error && <ErrorState error={error} onRetry={refetch} />}
      {!plans && !error && (
        <Loading rows={5}>
          <Skeleton height={64} />
        </Loading>
      )}
      <Button variant="text" component={Link} to="/login">
        {t('toLogin')}
      </Button>
    </AuthLayout>
  );
}
