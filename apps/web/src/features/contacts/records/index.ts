export { ContactAddress } from './ContactAddress.tsx';
export { ContactAvatar } from './ContactAvatar.tsx';
export { ContactLabel } from './ContactLabel.tsx';
export { ForgeryMark } from './ForgeryMark.tsx';
export { ContactDetails, ContactDialog, ContactPicker, MergeDialog } from './lazyParts.tsx';
export { contactSections } from './slots.ts';
export { useContactName } from './useContactName.ts';
export { useFullContact } from './useFullContact.ts';
export { consentWayNames } from './consentWays.ts';
