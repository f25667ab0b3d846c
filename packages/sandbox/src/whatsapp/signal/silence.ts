const LIBSIGNAL_LINE =
  /^((Closing|Opening|Removing old closed) (open )?session|Session (already|error)|Failed to decrypt|Decrypted message with)/;

let silenced = false;

/** libsignal prints whole sessions, private keys included, and a stack trace for each session tried in vain. */
export function silenceLibsignal() {
  if (silenced) return;
  silenced = true;
  for (const level of ['info', 'warn', 'error'] as const) {
    const print = console[level].bind(console);
    console[level] = (...parts: unknown[]) => {
      if (typeof parts[0] !== 'string' || !LIBSIGNAL_LINE.test(parts[0])) print(...parts);
    };
  }
}
