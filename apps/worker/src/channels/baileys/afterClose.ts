import type { DownReason } from '@balcao/contracts';
import { backOff, fromNow, HOUR, MINUTE, SECOND, type SessionState } from '@balcao/core';

/** How a link came to its end. */
export interface Ending {
  /** Baileys' `DisconnectReason`. Missing when we closed it. */
  code: number | undefined;
  /** How long a temporary ban has yet to run. */
  banSeconds?: number;
  isPaired: boolean;
  showedQrCode: boolean;
  /** Why we ended a pairing. */
  gaveUpFor?: 'passkey' | 'otherNumber';
  /** It was online long enough to wipe the count of failures. */
  wasSteady: boolean;
}

export const OUTDATED = 405;
const RESTART_REQUIRED = 515;
const SUSPENDED = 402;
const TIMED_OUT = 408;
const CLOSED = 428;
const REPLACED = 440;

/** Signing in again would not help, and might count against the number. */
const FINAL: Record<number, DownReason> = { 403: 'locked', 406: 'banned' };
const UNLINKED = [401, 411];

/** Nobody is waiting at a QR code for ever. */
const TRIES_WHILE_UNPAIRED = 4;

interface Next {
  state: SessionState;
  /** Without it, a person has to act. */
  retryIn?: number;
}

const stopped = (downReason: DownReason): Next => ({ state: { status: 'DISCONNECTED', downReason } });

const waiting = (downReason: DownReason, retryIn: number): Next => ({
  state: { status: 'TIMEOUT', downReason },
  retryIn,
});

// 500 is named "bad session", but Baileys gives it to any error that it does not know.
const isPassing = (code: number) => code === TIMED_OUT || code === CLOSED || code >= 500;

/** What to show, and when to connect again. */
export function afterClose(ending: Ending, failures: number): Next {
  const { code = CLOSED, isPaired, showedQrCode, banSeconds } = ending;
  const final = FINAL[code];
  if (final) return stopped(final);
  if (!isPaired) return whileUnpaired(ending, failures);

  if (code === RESTART_REQUIRED && showedQrCode) return { state: { status: 'PAIRING' }, retryIn: 0 };
  if (UNLINKED.includes(code)) return stopped('unlinked');
  if (isPassing(code)) return waiting('unreachable', backOff(failures, 15 * SECOND));
  if (code === OUTDATED) return waiting('outdated', backOff(failures, 10 * MINUTE));
  if (code === SUSPENDED) {
    const suspendedUntil = fromNow(banSeconds ? Math.max(banSeconds * SECOND, MINUTE) : HOUR);
    return { state: { status: 'TIMEOUT', downReason: 'suspended', suspendedUntil }, retryIn: 0 };
  }
  // The next link checks the lease first, so only the rightful holder comes back.
  return code === REPLACED ? waiting('replaced', 15 * SECOND) : waiting('refused', 10 * MINUTE);
}

function whileUnpaired({ code = CLOSED, showedQrCode, gaveUpFor }: Ending, failures: number): Next {
  if (gaveUpFor) return stopped(gaveUpFor);
  if (code === TIMED_OUT && showedQrCode) return stopped('qrExpired');
  if (code === OUTDATED) return stopped('outdated');
  if (!isPassing(code)) return stopped('refused');
  return failures < TRIES_WHILE_UNPAIRED
    ? { state: { status: 'OPENING' }, retryIn: backOff(failures, 15 * SECOND) }
    : stopped('unreachable');
}
