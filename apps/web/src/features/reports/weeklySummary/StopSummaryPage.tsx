import { api } from '@balcao/contracts';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useLocation } from 'react-router-dom';
import { call } from '../../../client/index.ts';
import { Notice, useTexts } from '../../../ui/index.ts';
import { AuthLayout } from '../../accounts/auth/index.ts';
import { texts } from './texts.ts';

/** It takes a click, since mail filters open the links that they find. */
export default function StopSummaryPage() {
  const t = useTexts(texts);
  const token = useLocation().hash.slice(1);
  const { mutate, isPending, isSuccess, error } = useMutation({
    mutationFn: () => call(api.weeklySummary.stop, { query: { token } }),
  });

  return (
    <AuthLayout title={t('title')} text="">
      {error && <Notice tone="error">{error.message}</Notice>}
      {isSuccess ? (
        <Notice tone="info">{t('stopped')}</Notice>
      ) : (
        <Button variant="contained" loading={isPending} onClick={() => mutate()}>
          {t('stop')}
        </Button>
      )}
    </AuthLayout>
  );
}
