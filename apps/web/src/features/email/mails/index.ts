import { lazy } from 'react';

export const MailBody = lazy(() => import('./MailBody.tsx'));
export const MailHeading = lazy(() => import('./MailHeading.tsx'));
