import { lazy } from 'react';

export const ContactsPage = lazy(() => import('./ContactsPage.tsx'));
