export { useFirstSteps } from './useFirstSteps.tsx';
