export { Composer } from './composer/Composer.tsx';
export { Frame as ComposerFrame } from './composer/Frame.tsx';
export { TextBox } from './composer/TextBox.tsx';
export { useDraftText } from './drafts.ts';
export { FormattedText } from './formatting/FormattedText.tsx';
export { MessageGist, useGistText } from './MessageGist.tsx';
export { Thread } from './thread/Thread.tsx';
export { useLiveThreads } from './useLiveThreads.ts';
export { keepMessage } from './threadCache.ts';
