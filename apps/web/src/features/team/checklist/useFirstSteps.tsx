import { lazy, Suspense, type ReactNode } from 'react';
import { useChecklist } from './useChecklist.ts';

const FirstSteps = lazy(() => import('./FirstSteps.tsx'));

export function useFirstSteps(brief: boolean): ReactNode {
  const checklist = useChecklist();
  return (
    checklist && (
      <Suspense>
        <FirstSteps checklist={checklist} brief={brief} />
      </Suspense>
    )
  );
}
