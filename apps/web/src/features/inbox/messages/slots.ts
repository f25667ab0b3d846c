import type { Message, Translated } from '@balcao/contracts';
import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import { createSlot } from '../../../ui/index.ts';

export interface ComposerToolProps {
  ticketId: number;
  /** Puts text in the reply, and closes the tool. */
  onInsert: (text: string) => void;
  onClose: () => void;
}

export interface ComposerTool {
  label: Translated;
  icon: LucideIcon;
  useIsOffered: () => boolean;
  dialog: ComponentType<ComposerToolProps>;
}

/** Items of the composer's "more" menu. */
export const composerTools = createSlot<ComposerTool>();

export interface ComposerCommandProps {
  ticketId: number;
  /** What was typed after its name. */
  argument: string;
  /** Takes the command out of the reply. */
  onDone: () => void;
  onClose: () => void;
}

/** A reply that has a slash and one of these names opens a dialog, and is never sent as it is. */
export const composerCommands = createSlot<{
  names: string[];
  hint: Translated;
  dialog: ComponentType<ComposerCommandProps>;
}>();

/** Under an audio that has no transcript. */
export const audioActions = createSlot<ComponentType<{ message: Message }>>();

interface MessagePart {
  isFor: (message: Message) => boolean;
  content: ComponentType<{ message: Message }>;
}

/** At the top of a bubble: what a channel knows of how the message came. */
export const messageHeadings = createSlot<MessagePart>();

/** In place of a message's words. The first that is for it wins. */
export const messageBodies = createSlot<MessagePart>();
