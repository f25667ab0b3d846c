export { useCategoryName } from './useCategoryName.ts';
