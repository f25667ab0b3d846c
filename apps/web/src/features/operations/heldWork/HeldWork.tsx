import { lazy, Suspense } from 'react';
import { useAdminAlerts } from '../../accounts/alerts/index.ts';

const HeldNotice = lazy(() => import('./HeldNotice.tsx'));

/** Most companies never have any, so nothing more loads until an alert says so. */
export function HeldWork() {
  const isAlerted = useAdminAlerts().some(({ kind }) => kind === 'workHeld');
  return <Suspense>{isAlerted && <HeldNotice />}</Suspense>;
}
