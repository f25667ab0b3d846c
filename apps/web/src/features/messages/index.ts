export { Composer } from './composer/Composer.tsx';
export { useDraftText } from './drafts.ts';
export { MessageGist, useGistText } from './MessageGist.tsx';
export { Thread } from './thread/Thread.tsx';
export { useLiveThreads } from './useLiveThreads.ts';
