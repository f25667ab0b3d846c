import { AppError } from '@balcao/core';
import type { Socket } from 'socket.io';

/** A middleware that lets a socket in unless `admit` refuses it, and then tells it the error's code. */
export const admitting =
  <Admitted extends Socket>(admit: (socket: Admitted) => Promise<void>) =>
  (socket: Admitted, next: (refusal?: Error) => void): void => {
    admit(socket).then(
      () => next(),
      (error: unknown) => {
        next(new Error(error instanceof AppError ? error.code : 'ERR_UNAVAILABLE'));
        // Once the refusal has been written. Left alone, its link would stay open for most of a minute.
        setImmediate(() => socket.conn.close());
      },
    );
  };
