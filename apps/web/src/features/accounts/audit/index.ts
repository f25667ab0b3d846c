import { lazy } from 'react';

export const AuditPage = lazy(() => import('./AuditPage.tsx'));
export { auditWordings, type AuditWording } from './slots.ts';
export { words } from './words.ts';
