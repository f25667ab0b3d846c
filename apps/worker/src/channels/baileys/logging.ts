import { log } from '@balcao/core';
import type { SocketConfig } from '@whiskeysockets/baileys';

/** Baileys logs whole stanzas and messages. Only its own words and the error get through, at debug level. */
export function baileysLogger(connectionId: number): SocketConfig['logger'] {
  const ignore = () => {};
  const pass = (details: unknown, text?: string) => {
    const { err, error } = Object(details) as { err?: unknown; error?: unknown };
    log.debug(
      { connectionId, err: err ?? error },
      `Baileys: ${typeof details === 'string' ? details : text}`,
    );
  };
  const logger = {
    level: 'warn',
    child: () => logger,
    trace: ignore,
    debug: ignore,
    info: ignore,
    warn: pass,
    error: pass,
  };
  return logger;
}

const LIBSIGNAL_LINE =
  /^((Closing|Opening|Removing old closed) (open )?session|Session (already|error)|Failed to decrypt|Decrypted message with)/;

let isSilenced = false;

/** libsignal prints whole sessions on the console, private keys included. */
export function silenceLibsignal(): void {
  if (isSilenced) return;
  isSilenced = true;
  for (const level of ['info', 'warn', 'error'] as const) {
    const print = console[level];
    console[level] = (...parts: unknown[]) => {
      if (typeof parts[0] !== 'string' || !LIBSIGNAL_LINE.test(parts[0])) print(...parts);
    };
  }
}
