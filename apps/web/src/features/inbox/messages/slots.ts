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

/** Under an audio that has no transcript. */
export const audioActions = createSlot<ComponentType<{ message: Message }>>();
