import { buffer } from 'node:stream/consumers';
import type { Request } from 'express';

export interface Call {
  method: string;
  fields: Record<string, unknown>;
  files: Map<string, { name: string; bytes: Buffer }>;
  /** The caller has hung up. */
  signal: AbortSignal;
}

const HOLDS_JSON = /^(reply_markup|reply_parameters|(caption_)?entities)$/;

/** Telegram takes a part's file name with no quotes, as bots' libraries write it. No parser of forms does. */
export async function readCall(request: Request): Promise<Pick<Call, 'fields' | 'files'>> {
  const boundary = /boundary=(.+)$/.exec(request.get('Content-Type') ?? '')?.[1];
  const call = {
    fields: { ...request.query, ...(request.body as object) } as Call['fields'],
    files: new Map() as Call['files'],
  };
  if (!boundary) return call;
  for (const part of `\r\n${(await buffer(request)).toString('latin1')}`
    .split(`\r\n--${boundary}`)
    .slice(1, -1)) {
    const end = part.indexOf('\r\n\r\n');
    const head = Buffer.from(part.slice(0, end), 'latin1').toString();
    const bytes = Buffer.from(part.slice(end + 4), 'latin1');
    const field = /\bname="(.*?)"/.exec(head)?.[1] ?? '';
    const name = /filename="?([^";\r]*)/.exec(head)?.[1];
    if (name) call.files.set(field, { name, bytes });
    else call.fields[field] = HOLDS_JSON.test(field) ? JSON.parse(bytes.toString()) : bytes.toString();
  }
  return call;
}
