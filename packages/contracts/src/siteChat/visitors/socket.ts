export const VISITOR_NAMESPACE = '/site-chat';

export const visitorEvents = {
  /** A message of the conversation is new or has changed. */
  message: 'message',
  /** Something may have been missed: read the conversation again. */
  gap: 'gap',
  /** It goes both ways. */
  typing: 'typing',
} as const;
