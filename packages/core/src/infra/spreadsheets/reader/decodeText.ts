/** Left to choose among all, it takes short Windows-1252 files for Big5. */
const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252', 'mac-roman', 'cp850'];

/** Gives nothing for bytes that are not text. */
export async function decodeText(bytes: Buffer, chosen?: string): Promise<string | undefined> {
  // Loaded only here, since the detector is large.
  const [{ chardet }, { default: iconv }] = await Promise.all([import('jschardet'), import('iconv-lite')]);
  // It would take a text that starts with "BMW" for a bitmap, so it is not shown a first capital.
  const shown = /[A-Z]/.test(bytes.toString('latin1', 0, 1)) ? bytes.with(0, 0x20) : bytes;
  // All of it, since a list's first accent may be on its last row.
  const encoding =
    chosen ?? chardet.detect(shown, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 }).encoding;
  return encoding ? iconv.decode(bytes, encoding) : undefined;
}
