export { RotateButton } from './RotateButton.tsx';
