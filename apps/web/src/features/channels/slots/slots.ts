import {
  channelAbilities,
  type ChannelName,
  type Connection,
  type Language,
  type Permission,
  type Translated,
} from '@balcao/contracts';
import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import { createSlot } from '../../../ui/index.ts';

export interface ConnectionDialogProps {
  connection: Connection;
  onClose: () => void;
  /** Closes the dialog and opens the connection's form, for those who may change it. */
  onEdit?: () => void;
}

export interface ChannelFieldsProps {
  /** As it is stored. A new one has none. */
  connection?: Connection;
}

/** What a channel adds to the connections page. */
export interface ChannelScreens {
  name: ChannelName;
  label: Translated;
  icon: LucideIcon;
  /** What disconnecting does. */
  disconnectText: Translated;
  /** Its part of the connection form, with the values that its fields start from. With a `label` it is a tab. */
  form?: {
    label?: Translated;
    fields: ComponentType<ChannelFieldsProps>;
    draftOf(connection: Partial<Connection>): object;
  };
  /** Pairs or checks a connection. It opens once one is added. */
  setupDialog: ComponentType<ConnectionDialogProps>;
  /** For a channel with nothing to check: what the button that opens that dialog says. */
  setupLabel?: Translated;
  /** Says why a connection is down, and what to do, in place of WhatsApp's words for its `downReason`. */
  downReason?: ComponentType<{ connection: Connection }>;
  /** Under a connection's status. */
  statusDetails?: ComponentType<{ connection: Connection }>;
}

export const channelScreens = createSlot<ChannelScreens>();

export const screensOf = ({ channel }: { channel: string | null }): ChannelScreens | undefined =>
  channelScreens.entries.find(({ name }) => name === channel);

/** To an agent, both ways of connecting a number are WhatsApp. */
export const nameOfChannel = ({ name, label }: ChannelScreens, language: Language): string =>
  channelAbilities[name].numbers ? 'WhatsApp' : label[language];

export interface SessionButtonProps {
  connection: Connection;
  /** Opens the channel's `setupDialog`. */
  onShow?: () => void;
}

/** More ways on for a connection that is down, for those who manage it. */
export const sessionButtons = createSlot<ComponentType<SessionButtonProps>>();

export interface ConnectionAction {
  /** `{name}` is the connection's. */
  label: Translated;
  icon: LucideIcon;
  permission: Permission;
  isOffered?: (connection: Connection) => boolean;
  dialog: ComponentType<ConnectionDialogProps>;
}

/** Buttons on each connection's row. */
export const connectionActions = createSlot<ConnectionAction>();

/** Fields that choose who answers a connection's customers, at the top of the form's bot tab. */
export const connectionResponderFields = createSlot<ComponentType<{ hint: string }>>();
