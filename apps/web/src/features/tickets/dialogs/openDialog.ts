import type { ClosingReason, Ticket } from '@balcao/contracts';
import { createStore } from '../../../client/index.ts';
import type { BulkTask } from '../bulk/BulkForm.tsx';

export type PlainDialog = 'transfer' | 'snooze' | 'schedule' | 'quote' | 'tags' | 'peek' | 'delete';

export type DialogRequest =
  | { kind: PlainDialog; ticket: Ticket }
  | { kind: 'resolve'; ticket: Ticket; reasons: ClosingReason[] }
  | { kind: 'bulk'; task: BulkTask; tickets: Ticket[] };

export interface DialogProps {
  ticket: Ticket;
  onClose: () => void;
}

/** Kept apart from rows and panes, which may go away while their dialog is still at work. */
export const requested = createStore<DialogRequest | undefined>(undefined);

export const openDialog = (request: DialogRequest): void => requested.set(request);
export const closeDialog = (): void => requested.set(undefined);
