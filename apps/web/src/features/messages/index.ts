export { Composer } from './composer/Composer.tsx';
export { Thread } from './thread/Thread.tsx';
