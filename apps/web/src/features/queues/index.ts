import { lazy } from 'react';

export const QueuesPage = lazy(() => import('./QueuesPage.tsx'));
export { QueueLabels } from './QueueLabels.tsx';
export { QueuesField } from './QueuesField.tsx';
