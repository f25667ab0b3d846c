export { useContactName } from './useContactName.ts';
export { writeNumber } from './writeNumber.ts';
