/** `crypto.randomUUID` is missing on plain HTTP, which installs on a local network use. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
