/** An error in Meta's form. Its code tells the cause, whatever the HTTP status. */
export class GraphError extends Error {
  constructor(
    readonly code: number,
    details = 'The sandbox was told to fail this way',
  ) {
    super(details);
  }

  toJSON() {
    const { code, message } = this;
    return {
      code,
      type: 'OAuthException',
      message: `(#${code}) ${message}`,
      error_data: { details: message },
    };
  }
}

export const BAD_REQUEST = 100;
