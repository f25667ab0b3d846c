import { lazy } from 'react';

export const ChatsPage = lazy(() => import('./ChatsPage.tsx'));
export { ChatsButton, UnreadChatsDot } from './ChatsButton.tsx';
