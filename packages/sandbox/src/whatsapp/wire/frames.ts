import { on } from 'node:events';
import { NOISE_WA_HEADER } from '@whiskeysockets/baileys';
import type { WebSocket } from 'ws';

const LENGTH_BYTES = 3;

/** Each frame starts with its length. The first one follows a header. */
export async function* readFrames(socket: WebSocket) {
  let pending = Buffer.alloc(0);
  let start = NOISE_WA_HEADER.length;
  for await (const [chunk] of on(socket, 'message', { close: ['close'] })) {
    pending = Buffer.concat([pending, chunk as Buffer]);
    while (pending.length >= start + LENGTH_BYTES) {
      const end = start + LENGTH_BYTES + pending.readUIntBE(start, LENGTH_BYTES);
      if (pending.length < end) break;
      yield pending.subarray(start + LENGTH_BYTES, end);
      pending = pending.subarray(end);
      start = 0;
    }
  }
}

export function writeFrame(socket: WebSocket, bytes: Uint8Array) {
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUIntBE(bytes.length, 0, LENGTH_BYTES);
  socket.send(Buffer.concat([length, bytes]));
}
