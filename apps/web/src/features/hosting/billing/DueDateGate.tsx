import { WARNING_DAYS, writeDay } from '@balcao/contracts';
import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { useLiveEvent, useUser } from '../../../client/index.ts';
import { toast, useTexts } from '../../../ui/index.ts';
import { noticeTexts } from './noticeTexts.ts';
import { useBillingStatus } from './useSubscription.ts';

const LockedPage = lazy(() => import('./LockedPage.tsx'));

/** Warns of a near due date, and past it shows the way to pay in place of everything else. */
export function DueDateGate({ children }: { children: ReactNode }) {
  const t = useTexts(noticeTexts);
  const { company } = useUser();
  const { data: standing, isFetched } = useBillingStatus();
  const [mayBeLocked] = useState(company.dueDate !== null);

  const days = standing?.daysLeft ?? -1;
  useEffect(() => {
    if (days < 0 || days >= WARNING_DAYS) return;
    toast(t((['dueToday', 'dueTomorrow'] as const)[days] ?? 'dueLater', { days }), 'warning');
  }, [days, t]);
  useLiveEvent('payment', (event) => toast(t('renewed', { date: writeDay(event.company.dueDate) })));

  if (mayBeLocked && !isFetched) return null;
  if (!standing?.isLocked) return children;
  return (
    <Suspense>
      <LockedPage dueDate={standing.dueDate ?? ''} />
    </Suspense>
  );
}
