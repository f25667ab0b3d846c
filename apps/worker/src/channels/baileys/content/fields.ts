import type { proto } from '@whiskeysockets/baileys';

/**
 * What becomes of each field of a message:
 * - `shown` in the chat, by its reader;
 * - `applied` to an earlier message, or to the chat;
 * - `unwrapped`, since it holds another message;
 * - `announced` as unsupported, since a person sent it and the phone can show it;
 * - `ignored`, since nobody wrote it in the conversation.
 */
export const FIELDS = {
  conversation: 'shown',
  extendedTextMessage: 'shown',
  imageMessage: 'shown',
  videoMessage: 'shown',
  ptvMessage: 'shown',
  audioMessage: 'shown',
  stickerMessage: 'shown',
  documentMessage: 'shown',
  locationMessage: 'shown',
  liveLocationMessage: 'shown',
  contactMessage: 'shown',
  contactsArrayMessage: 'shown',
  pollCreationMessage: 'shown',
  pollCreationMessageV2: 'shown',
  pollCreationMessageV3: 'shown',
  pollCreationMessageV5: 'shown',
  pollResultSnapshotMessage: 'shown',
  pollResultSnapshotMessageV3: 'shown',
  orderMessage: 'shown',
  productMessage: 'shown',
  eventMessage: 'shown',
  groupInviteMessage: 'shown',
  newsletterAdminInviteMessage: 'shown',
  newsletterFollowerInviteMessageV2: 'shown',
  templateMessage: 'shown',
  highlyStructuredMessage: 'shown',
  interactiveMessage: 'shown',
  buttonsMessage: 'shown',
  listMessage: 'shown',
  templateButtonReplyMessage: 'shown',
  interactiveResponseMessage: 'shown',
  buttonsResponseMessage: 'shown',
  listResponseMessage: 'shown',
  richResponseMessage: 'shown',
  statusQuestionAnswerMessage: 'shown',
  questionResponseMessage: 'shown',

  protocolMessage: 'applied',
  reactionMessage: 'applied',
  secretEncryptedMessage: 'applied',
  encReactionMessage: 'applied',
  pollUpdateMessage: 'applied',
  encEventResponseMessage: 'applied',

  deviceSentMessage: 'unwrapped',
  ephemeralMessage: 'unwrapped',
  viewOnceMessage: 'unwrapped',
  viewOnceMessageV2: 'unwrapped',
  viewOnceMessageV2Extension: 'unwrapped',
  documentWithCaptionMessage: 'unwrapped',
  editedMessage: 'unwrapped',
  associatedChildMessage: 'unwrapped',
  lottieStickerMessage: 'unwrapped',
  pollCreationMessageV4: 'unwrapped',
  pollCreationOptionImageMessage: 'unwrapped',
  groupMentionedMessage: 'unwrapped',
  commentMessage: 'unwrapped',
  botInvokeMessage: 'unwrapped',
  botForwardedMessage: 'unwrapped',
  questionMessage: 'unwrapped',
  questionReplyMessage: 'unwrapped',

  sendPaymentMessage: 'announced',
  requestPaymentMessage: 'announced',
  declinePaymentRequestMessage: 'announced',
  cancelPaymentRequestMessage: 'announced',
  paymentInviteMessage: 'announced',
  invoiceMessage: 'announced',
  requestPhoneNumberMessage: 'announced',
  scheduledCallCreationMessage: 'announced',
  stickerPackMessage: 'announced',
  encCommentMessage: 'announced',
  statusQuotedMessage: 'announced',
  // In place of what a business keeps from linked devices, such as a one-time code.
  placeholderMessage: 'announced',

  // Between devices.
  messageContextInfo: 'ignored',
  senderKeyDistributionMessage: 'ignored',
  fastRatchetKeySenderKeyDistributionMessage: 'ignored',
  stickerSyncRmrMessage: 'ignored',
  chat: 'ignored',
  botTaskMessage: 'ignored',
  messageHistoryBundle: 'ignored',
  messageHistoryNotice: 'ignored',
  // How a phone arranges the chat. An album's pictures follow as messages of their own.
  albumMessage: 'ignored',
  keepInChatMessage: 'ignored',
  pinInChatMessage: 'ignored',
  limitSharingMessage: 'ignored',
  eventCoverImage: 'ignored',
  // A call is shown when it rings.
  call: 'ignored',
  bcallMessage: 'ignored',
  callLogMesssage: 'ignored',
  scheduledCallEditMessage: 'ignored',
  // Statuses.
  statusMentionMessage: 'ignored',
  statusNotificationMessage: 'ignored',
  statusAddYours: 'ignored',
  statusStickerInteractionMessage: 'ignored',
  groupStatusMessage: 'ignored',
  groupStatusMessageV2: 'ignored',
  groupStatusMentionMessage: 'ignored',
} as const satisfies Record<
  keyof proto.IMessage,
  'shown' | 'applied' | 'unwrapped' | 'announced' | 'ignored'
>;

type Field = keyof typeof FIELDS;
export type FieldThatIs<Treatment> = {
  [F in Field]: (typeof FIELDS)[F] extends Treatment ? F : never;
}[Field];

export type Wrapped = proto.IMessage | null | undefined;

const ALL = Object.keys(FIELDS) as Field[];

export const is = <Treatment extends (typeof FIELDS)[Field]>(
  treatment: Treatment,
  field: Field | undefined,
): field is FieldThatIs<Treatment> => field !== undefined && FIELDS[field] === treatment;

/** Any kind may have a `messageContextInfo`, so that alone is a kind newer than Baileys. */
const fieldOf = (message: proto.IMessage) =>
  ALL.find((field) => field !== 'messageContextInfo' && message[field]);

/** The innermost message and its kind, with every layer from the outside in. */
export function unwrap(wrapped: Wrapped): {
  message: proto.IMessage;
  field?: Field;
  layers: proto.IMessage[];
} {
  const layers: proto.IMessage[] = [];
  for (let message = wrapped ?? {}; ;) {
    layers.push(message);
    const field = fieldOf(message);
    if (!is('unwrapped', field)) return { message, field, layers };
    message = message[field]?.message ?? {};
  }
}
