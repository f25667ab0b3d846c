// What any screen may need to know about Meta's official API. It imports no other feature.
export { useCategoryName } from './useCategoryName.ts';
export { useOfficial } from './useOfficial.ts';
