import { lazy } from 'react';

export const QuickMessagesPage = lazy(() => import('./QuickMessagesPage.tsx'));
