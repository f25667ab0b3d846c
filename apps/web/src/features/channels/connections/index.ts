import { lazy } from 'react';

export const ConnectionsPage = lazy(() => import('./ConnectionsPage.tsx'));
export { ConnectionNotice } from './ConnectionNotice.tsx';
export { ConnectionsWarning } from './ConnectionsWarning.tsx';
export { useConnection, useConnectionWith, useNumbers } from './useConnection.ts';
export { useLiveConnections } from './useLiveConnections.ts';
