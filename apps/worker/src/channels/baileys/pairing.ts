import { canonicalNumber, SECOND, type WorkerCalls } from '@balcao/core';
import {
  getBinaryNodeChild,
  jidDecode,
  type AuthenticationCreds,
  type BinaryNode,
  type WASocket,
} from '@whiskeysockets/baileys';
import { waitAtMost } from '../../timeLimit.ts';
import { holdBack } from './holdBack.ts';

const TOO_MANY = '429';

/** Not `creds.me`, which Baileys sets as soon as a code is asked for. */
export const isPaired = (creds: AuthenticationCreds): boolean => Boolean(creds.account);

/** Some accounts link a device only with a passkey. Baileys has no such step, and would leave the phone waiting. */
export function onPasskeyRequest(socket: WASocket, listener: () => void): void {
  for (const type of ['passkey_prologue_request', 'crsc_continuation'])
    socket.ws.on(`CB:notification,type:${type}`, () => isPaired(socket.authState.creds) || listener());
}

/** Baileys never hears of another phone's scan, so it signs nothing and the phone links no device. */
export function refuseOtherNumbers(socket: WASocket, number: string, onRefusal: () => void): void {
  holdBack(socket, 'CB:iq,,pair-success', (stanza) => {
    const device = getBinaryNodeChild(getBinaryNodeChild(stanza, 'pair-success'), 'device');
    if (canonicalNumber(jidDecode(device?.attrs.jid)?.user ?? '') === canonicalNumber(number))
      return undefined;
    onRefusal();
    return Promise.reject(new Error('Another number scanned the code'));
  });
}

/** Baileys gives its code without waiting to hear whether WhatsApp takes it. */
export async function requestPairingCode(
  socket: WASocket,
  number: string,
): ReturnType<WorkerCalls['requestPairingCode']> {
  let answer: BinaryNode | undefined;
  const answered = Promise.withResolvers<void>();
  function listen(frame: BinaryNode | Uint8Array): void {
    if (frame instanceof Uint8Array || frame.tag !== 'iq') return;
    answer ??= getBinaryNodeChild(frame, 'link_code_companion_reg') ?? getBinaryNodeChild(frame, 'error');
    if (answer) answered.resolve();
  }
  socket.ws.on('frame', listen);
  try {
    const code = await socket.requestPairingCode(number);
    await waitAtMost(10 * SECOND, answered.promise);
    if (answer && answer.tag !== 'error') return { code };
    return {
      refusal: answer?.attrs.code === TOO_MANY ? 'ERR_WAPP_TOO_MANY_CODES' : 'ERR_WAPP_NO_PAIRING_CODE',
    };
  } finally {
    socket.ws.off('frame', listen);
  }
}
