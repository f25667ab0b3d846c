import type { ErrorRequestHandler } from 'express';
import { z } from 'zod';

/** An error in Meta's form. Its code tells the cause, whatever the HTTP status. */
export class GraphError extends Error {
  constructor(
    readonly code: number,
    details = 'The sandbox was told to fail this way',
    readonly subcode?: number,
  ) {
    super(details);
  }

  toJSON() {
    const { code, message, subcode } = this;
    return {
      code,
      error_subcode: subcode,
      type: 'OAuthException',
      message: `(#${code}) ${message}`,
      error_data: { details: message },
    };
  }
}

export const BAD_REQUEST = 100;

export function read<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(input);
  if (error) throw new GraphError(BAD_REQUEST, z.prettifyError(error));
  return data;
}

export const answerError: ErrorRequestHandler = (error: unknown, _request, response, next) => {
  if (error instanceof GraphError) response.status(400).json({ error });
  else next(error);
};
