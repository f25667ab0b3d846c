import protobuf from 'protobufjs/minimal.js';

/** Takes a repeated field out of an encoded message, so that its items can be decoded a few at a time. */
export function splitField(encoded: Uint8Array, fieldNumber: number): { items: Uint8Array[]; rest: Buffer } {
  const reader = protobuf.Reader.create(encoded);
  const items: Uint8Array[] = [];
  const others: Uint8Array[] = [];
  while (reader.pos < reader.len) {
    const start = reader.pos;
    const tag = reader.uint32();
    if (tag >>> 3 === fieldNumber) items.push(reader.bytes());
    else others.push(encoded.subarray(start, reader.skipType(tag & 7).pos));
  }
  return { items, rest: Buffer.concat(others) };
}
