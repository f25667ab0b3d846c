import { lazy } from 'react';

export { AnnouncementsButton } from './AnnouncementsButton.tsx';
export const AnnouncementsPage = lazy(() => import('./page/AnnouncementsPage.tsx'));
