export type ChannelName = 'baileys' | 'cloudApi';

export interface Abilities {
  /** We choose a message's id, so sending it again cannot deliver it twice. */
  ownIds: boolean;
  /** It is linked to a phone: it checks numbers, and has an address book. */
  directory: boolean;
  editAndDelete: boolean;
  /** It has templates, and sends nothing else once a customer has been silent for a day. */
  templates: boolean;
  /** A bot's menu can go as buttons. */
  buttons: boolean;
}

export const abilitiesOf: Record<ChannelName, Abilities> = {
  baileys: { ownIds: true, directory: true, editAndDelete: true, templates: false, buttons: false },
  cloudApi: { ownIds: false, directory: false, editAndDelete: false, templates: true, buttons: true },
};

export const channelsWith = (ability: keyof Abilities): ChannelName[] =>
  (Object.keys(abilitiesOf) as ChannelName[]).filter((channel) => abilitiesOf[channel][ability]);
