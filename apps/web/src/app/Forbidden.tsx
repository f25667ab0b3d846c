import { can } from '@balcao/contracts';
import { useEffect } from 'react';
import { navigate, useUser } from '../client/index.ts';
import { toast, useTexts } from '../ui/index.ts';
import { DeadEnd } from './DeadEnd.tsx';
import { homeOf } from './screens.ts';
import { texts } from './texts.ts';

const REDIRECT_MS = 1000;

/** In place of a page that the role or the plan does not open. */
export function Forbidden() {
  const t = useTexts(texts);
  const user = useUser();
  const start = can(user, 'dashboard.read') ? '/' : homeOf(user);
  useEffect(() => {
    toast(t('redirecting'), 'error');
    const timer = setTimeout(() => navigate(start, { replace: true }), REDIRECT_MS);
    return () => clearTimeout(timer);
  }, [t, start]);
  return <DeadEnd reason="forbidden" />;
}
