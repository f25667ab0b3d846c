export const connectionStatuses = [
  'OPENING',
  'qrcode',
  'PAIRING',
  'CONNECTED',
  'TIMEOUT',
  'DISCONNECTED',
] as const;
export type ConnectionStatus = (typeof connectionStatuses)[number];

/** Why a connection is `TIMEOUT` (it keeps trying) or `DISCONNECTED` (it waits for a person). */
export const downReasons = [
  'unreachable',
  'refused',
  'replaced',
  'unlinked',
  'qrExpired',
  'otherNumber',
  'signedOut',
  'imported',
  'outdated',
  'passkey',
  'suspended',
  'locked',
  'banned',
  // What the check of an official connection found.
  'incomplete',
  'badToken',
  'badAppSecret',
  'noPermission',
  'badNumberId',
  'badAccountId',
  'otherAccount',
  'unregistered',
  'restricted',
  // What the check of a mailbox found.
  'passwordNeeded',
  'signInNeeded',
  'imapUnreachable',
  'imapRefused',
  'smtpUnreachable',
  'smtpRefused',
  'noEncryption',
  'badCertificate',
  'privateHost',
] as const;
export type DownReason = (typeof downReasons)[number];
