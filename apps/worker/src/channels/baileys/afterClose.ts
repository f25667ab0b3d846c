import { backOff, MINUTE, SECOND, type SessionState } from '@balcao/core';

/** How a link came to its end. */
export interface Ending {
  /** Baileys' `DisconnectReason`, or an HTTP status. Missing when we closed it. */
  code: number | undefined;
  isPaired: boolean;
  showedQrCode: boolean;
  /** It was online long enough to wipe the count of failures. */
  wasSteady: boolean;
}

const RESTART_REQUIRED = 515;
const UNLINKED = [401, 411];
const TIMED_OUT = 408;
const CLOSED = 428;
const REPLACED = 440;

/** Nobody is waiting at a QR code for ever. */
const TRIES_WHILE_UNPAIRED = 4;

/** What to show, and when to connect again. Without `retryIn`, a person has to act. */
export function afterClose(ending: Ending, failures: number): { state: SessionState; retryIn?: number } {
  const { code = CLOSED, isPaired, showedQrCode } = ending;
  // 500 is named "bad session", but Baileys gives it to any error that it does not know.
  const isPassing = code === TIMED_OUT || code === CLOSED || code >= 500;
  const soon = backOff(failures, 15 * SECOND);

  if (!isPaired) {
    if (code === TIMED_OUT && showedQrCode)
      return { state: { status: 'DISCONNECTED', downReason: 'qrExpired' } };
    if (isPassing && failures < TRIES_WHILE_UNPAIRED) return { state: { status: 'OPENING' }, retryIn: soon };
    return { state: { status: 'DISCONNECTED', downReason: isPassing ? 'unreachable' : 'refused' } };
  }
  if (code === RESTART_REQUIRED && showedQrCode) return { state: { status: 'PAIRING' }, retryIn: 0 };
  if (UNLINKED.includes(code)) return { state: { status: 'DISCONNECTED', downReason: 'unlinked' } };
  if (isPassing) return { state: { status: 'TIMEOUT', downReason: 'unreachable' }, retryIn: soon };
  // The next link checks the lease first, so only the rightful holder comes back.
  if (code === REPLACED)
    return { state: { status: 'TIMEOUT', downReason: 'replaced' }, retryIn: 15 * SECOND };
  return { state: { status: 'TIMEOUT', downReason: 'refused' }, retryIn: 10 * MINUTE };
}
