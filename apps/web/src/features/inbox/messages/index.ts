export { Mark } from './bubble/parts.ts';
export { Composer } from './composer/Composer.tsx';
export { Frame as ComposerFrame } from './composer/Frame.tsx';
export { TextBox } from './composer/TextBox.tsx';
export { addressesIn, ThreadFields, useThreadShape } from './composer/ThreadFields.tsx';
export { changeDraft, markDraftUnsendable, useDraftStore, useDraftText } from './drafts.ts';
export { FormattedText } from './formatting/FormattedText.tsx';
export { MessagePreview, usePreviewText } from './MessagePreview.tsx';
export { Thread } from './thread/Thread.tsx';
export { useLiveThreads } from './useLiveThreads.ts';
export { cacheMessage } from './threadCache.ts';
export { useHasFailedUnsent } from './outbox/outbox.ts';
export { UnsendableReplies } from './outbox/UnsendableReplies.tsx';
export { writeSize } from './content/writeMedia.ts';
export {
  audioActions,
  composerCommands,
  composerTools,
  type ComposerCommandProps,
  type ComposerToolProps,
  messageBodies,
  messageHeadings,
} from './slots.ts';
