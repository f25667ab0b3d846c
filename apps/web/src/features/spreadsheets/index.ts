export { ImportDialog } from './ImportDialog.tsx';
export { ImportSources } from './ImportSources.tsx';
export { refuseIfTooLarge } from './useImport.ts';
