import { lazy } from 'react';

export const InvitationPage = lazy(() => import('./InvitationPage.tsx'));
export { InviteButton } from './InviteButton.tsx';
export { PendingInvitations } from './PendingInvitations.tsx';
