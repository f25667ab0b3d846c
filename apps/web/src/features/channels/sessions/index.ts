export { ConnectionState } from './ConnectionState.tsx';
export { SessionButtons } from './SessionButtons.tsx';
export { EditButton } from './EditButton.tsx';
