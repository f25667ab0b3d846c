import { lazy } from 'react';

export const QueuesPage = lazy(() => import('./QueuesPage.tsx'));
export { QueueLabels } from './QueueLabels.tsx';
export { QueuesField } from './QueuesField.tsx';
export { UnstaffedWarning } from './UnstaffedWarning.tsx';
export { queueActions, queueResponderFields } from './slots.ts';
