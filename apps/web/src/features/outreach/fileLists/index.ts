import { lazy } from 'react';

export const FileListsPage = lazy(() => import('./FileListsPage.tsx'));
