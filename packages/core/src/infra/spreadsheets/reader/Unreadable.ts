import type { Fault, Limits } from './protocol.ts';

export class Unreadable extends Error {
  readonly fault: Fault;

  constructor(code: Fault['code'], values?: Fault['values']) {
    super(code);
    this.fault = { code, values };
  }
}

export const tooManyRows = ({ rows }: Limits) => new Unreadable('ERR_SHEET_TOO_MANY_ROWS', { limit: rows });
