// What rules and sequences have done, or would have.
export { LogDialog } from './LogDialog.tsx';
export { RehearsalDialog } from './RehearsalDialog.tsx';
export { RehearseButton } from './RehearseButton.tsx';
export { RunRow } from './RunRow.tsx';
export { texts as runTexts } from './texts.ts';
export { TurnOnSwitch } from './TurnOnSwitch.tsx';
export { useReasonWords } from './useReasonWords.ts';
export { useRuleFields } from './useRuleFields.ts';
