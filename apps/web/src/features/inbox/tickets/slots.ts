import type { SignedInUser, Ticket, Translated } from '@balcao/contracts';
import type { LucideIcon } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { createSlot } from '../../../ui/index.ts';
import type { DialogProps } from './dialogs/openDialog.ts';

/** More to do with the open ticket, in its menu and in the palette. */
export const ticketActions = createSlot<{
  id: string;
  label: Translated;
  icon: LucideIcon;
  /** Also as a button in the ticket's header, where there is room. */
  isInHeader?: boolean;
  isOffered: (user: SignedInUser, ticket: Ticket) => boolean;
  /** For one that is of no use until the company has made something. */
  useHasChoices?: () => boolean;
  dialog: ComponentType<DialogProps>;
}>();

/** In the side panel, below what is known of the contact. */
export const ticketSections = createSlot<ComponentType<{ ticket: Ticket }>>();

/** What the inbox shows while no ticket is open, or above the list when `brief`. The first that has something wins. */
export const inboxAdvice = createSlot<{ useContent: (brief: boolean) => ReactNode }>();

export interface ReplyWindowProps {
  ticket: Ticket;
  connectionId: number;
  /** While the window is closed, the composer gives way to a notice. */
  onClosedChange: (isClosed: boolean) => void;
}

/** Above the composer, on a channel that has a reply window. */
export const replyWindowNotices = createSlot<ComponentType<ReplyWindowProps>>();
