import type { ClosingReason, Ticket } from '@balcao/contracts';
import type { ComponentType } from 'react';
import { createStore } from '../../../../client/index.ts';
import type { BulkTask } from '../bulk/BulkForm.tsx';

export type PlainDialog = 'transfer' | 'snooze' | 'tags' | 'peek' | 'delete';

export type DialogRequest =
  | { kind: PlainDialog; ticket: Ticket }
  | { kind: 'added'; ticket: Ticket; dialog: ComponentType<DialogProps> }
  | { kind: 'resolve'; ticket: Ticket; reasons: ClosingReason[] }
  | { kind: 'bulk'; task: BulkTask; tickets: Ticket[] };

export interface DialogProps {
  ticket: Ticket;
  onClose: () => void;
}

/** Kept apart from rows and panes, which may go away while their dialog is still at work. */
export const requestedDialog = createStore<DialogRequest | undefined>(undefined);

export const openDialog = (request: DialogRequest): void => requestedDialog.set(request);
export const closeDialog = (): void => requestedDialog.set(undefined);
