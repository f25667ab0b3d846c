export { HeldWork } from './HeldWork.tsx';
