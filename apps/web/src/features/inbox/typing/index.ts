export { PresenceLine } from './PresenceLine.tsx';
export { usePresence } from './usePresence.ts';
export { useReportTyping } from './useReportTyping.ts';
