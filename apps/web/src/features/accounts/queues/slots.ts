import type { Queue, Translated } from '@balcao/contracts';
import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import { createSlot } from '../../../ui/index.ts';

/** Fields that choose who answers a queue's customers, at the top of the form's bot tab. */
export const queueResponderFields = createSlot<ComponentType<{ hint: string }>>();

export interface QueueAction {
  /** `{name}` is the queue's. */
  label: Translated;
  icon: LucideIcon;
  dialog: ComponentType<{ queue: Queue; onClose: () => void }>;
}

/** Buttons on each queue's row. */
export const queueActions = createSlot<QueueAction>();
