// Apart from the schemas, so that the widget can have these without zod.

export const MOST_VISITOR_TEXT = 4000;
export const MOST_VISITOR_FILE_BYTES = 10 * 2 ** 20;
