import type { Message } from '@balcao/contracts';
import { createContext, use } from 'react';

/** What a bubble needs of the thread around it. */
export interface ThreadTools {
  inGroupChat: boolean;
  /** The channel can edit and delete a message that has left. */
  canChangeSent: boolean;
  canReact: boolean;
  /** Absent while the ticket takes no replies. */
  replyTo?: (message: Message) => void;
  jumpTo: (messageId: number) => void;
  /** Absent in a peek. */
  openMenu?: (message: Message, beside: Element) => void;
  enlarge: (messageId: number) => void;
}

export const ThreadContext = createContext<ThreadTools | null>(null);

export function useThreadTools(): ThreadTools {
  const tools = use(ThreadContext);
  if (!tools) throw new Error('A bubble needs a thread around it');
  return tools;
}
