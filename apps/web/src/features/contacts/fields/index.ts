import { lazy } from 'react';

export const FieldsPage = lazy(() => import('./FieldsPage.tsx'));
export { builtInNames, originNames } from './builtInNames.ts';
export { typeNames } from './typeNames.ts';
export { useContactFields } from './useContactFields.ts';
export { useVariableItems, type OfferedVariable } from './useVariableItems.tsx';
export { valueOptionsOf, writtenValueOf } from './valueOptions.ts';
