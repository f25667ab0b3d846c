export { ActionFields } from './ActionFields.tsx';
export { blankAction, type EditedAction } from './blankAction.ts';
export { actionNames } from './texts.ts';
export { nameIn, useActionChoices, type ActionChoices } from './useActionChoices.ts';
export { useActionWords } from './useActionWords.ts';
export { VariableField } from './VariableField.tsx';
