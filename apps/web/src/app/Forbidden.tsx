import { useEffect } from 'react';
import { navigate } from '../client/index.ts';
import { toast, useTexts } from '../ui/index.ts';
import { DeadEnd } from './DeadEnd.tsx';
import { texts } from './texts.ts';

const REDIRECT_MS = 1000;

/** In place of a page that the role or the plan does not open. */
export function Forbidden() {
  const t = useTexts(texts);
  useEffect(() => {
    toast(t('redirecting'), 'error');
    const timer = setTimeout(() => navigate('/', { replace: true }), REDIRECT_MS);
    return () => clearTimeout(timer);
  }, [t]);
  return <DeadEnd reason="forbidden" />;
}
