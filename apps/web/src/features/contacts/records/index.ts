import { lazy } from 'react';

export const ContactsPage = lazy(() => import('./page/ContactsPage.tsx'));
export { ContactAvatar } from './ContactAvatar.tsx';
export { ContactDetails, ContactDialog, ContactPicker } from './lazyParts.tsx';
export { useContactName } from './useContactName.ts';
export { useFullContact } from './useFullContact.ts';
