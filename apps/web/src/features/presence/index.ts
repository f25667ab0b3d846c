export { PresenceLine } from './PresenceLine.tsx';
export { usePresence } from './usePresence.ts';
export { useTellWriting } from './useTellWriting.ts';
