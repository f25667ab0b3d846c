import { lazy } from 'react';

export const RolesPage = lazy(() => import('./RolesPage.tsx'));
export { PermissionBoxes } from './PermissionBoxes.tsx';
export { RightsFields } from './RightsFields.tsx';
export { profileNames } from './texts.ts';
export { useRightsText } from './useRightsText.ts';
export { usePermissions } from './usePermissions.ts';
