export { ActionFields } from './ActionFields.tsx';
export { automaticActions, blankAction, type EditedAction } from './blankAction.ts';
export { nameIn, useActionChoices } from './useActionChoices.ts';
export { useActionWords } from './useActionWords.ts';
export { usePrompts } from './usePrompts.ts';
export { VariableField } from './VariableField.tsx';
export { WaitField } from './WaitField.tsx';
