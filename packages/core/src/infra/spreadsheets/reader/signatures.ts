export const isZip = (bytes: Buffer): boolean => bytes.toString('hex', 0, 4) === '504b0304';

/** What Office saved before 2007, and still does with a password. */
export const isCompoundFile = (bytes: Buffer): boolean => bytes.toString('hex', 0, 4) === 'd0cf11e0';

export const isMarkup = (text: string): boolean =>
  /^\s*<(?:\?xml|!doctype|html|head|meta|style|table)\b/i.test(text);

/** No text means to hold a control character, such as the one that ends a DOS file. */
export const STRAY_CHARACTERS = /[^\P{Cc}\t-\r]|\uFEFF/gu;
