import type { Subscription } from '@balcao/contracts';
import { Skeleton } from '@mui/material';
import type { ReactNode } from 'react';
import { ErrorState, Loading } from '../../../ui/index.ts';
import { useSubscription } from './useSubscription.ts';

export function WithSubscription({ children }: { children: (subscription: Subscription) => ReactNode }) {
  const { data: subscription, error, refetch } = useSubscription();
  if (subscription) return children(subscription);
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  return (
    <Loading rows={4}>
      <Skeleton height={40} sx={{ mx: 5 }} />
    </Loading>
  );
}
