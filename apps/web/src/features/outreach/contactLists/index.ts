import { lazy } from 'react';

export const ContactListsPage = lazy(() => import('./ContactListsPage.tsx'));
