import {
  Curve,
  decodeBinaryNode,
  encodeBinaryNode,
  NOISE_WA_HEADER,
  proto,
  type BinaryNode,
} from '@whiskeysockets/baileys';
import type { WebSocket } from 'ws';
import { readFrames, writeFrame } from './frames.ts';
import { Handshake } from './handshake.ts';
import type { ServerIdentity } from './identity.ts';

/** One client's encrypted socket. */
export interface Link {
  noiseKey: string;
  payload: proto.ClientPayload;
  /** It has been given its backlog, so new stanzas go straight to it. */
  live: boolean;
  /** What is left to give it of its backlog. */
  backlog?: BinaryNode[];
  /** The numbers whose presence it has asked for. */
  subscriptions: Set<string>;
  send(stanza: BinaryNode): void;
  /** Says why, then closes. */
  end(reason: BinaryNode): void;
  drop(): void;
  stanzas(): AsyncIterable<BinaryNode>;
}

/** The responder's side of Noise XX. Gives nothing if the client leaves halfway. */
export async function acceptNoise(socket: WebSocket, identity: ServerIdentity): Promise<Link | undefined> {
  const frames = readFrames(socket);
  const read = async () => proto.HandshakeMessage.decode((await frames.next()).value ?? Buffer.alloc(0));
  const state = new Handshake();
  const ephemeral = Curve.generateKeyPair();

  const theirEphemeral = (await read()).clientHello?.ephemeral;
  if (!theirEphemeral) return undefined;
  for (const bytes of [NOISE_WA_HEADER, theirEphemeral, ephemeral.public]) state.mixHash(bytes);
  state.mixKey(ephemeral, theirEphemeral);
  const sealedKey = state.seal(identity.staticKey.public);
  state.mixKey(identity.staticKey, theirEphemeral);
  const serverHello = {
    ephemeral: ephemeral.public,
    static: sealedKey,
    payload: state.seal(identity.chain),
  };
  writeFrame(socket, proto.HandshakeMessage.encode({ serverHello }).finish());

  const { clientFinish } = await read();
  if (!clientFinish?.static || !clientFinish.payload) return undefined;
  const noiseKey = state.open(clientFinish.static);
  state.mixKey(ephemeral, noiseKey);
  const payload = proto.ClientPayload.decode(state.open(clientFinish.payload));
  const { incoming, outgoing } = state.split();
  const send = (stanza: BinaryNode) => writeFrame(socket, outgoing.seal(encodeBinaryNode(stanza)));

  return {
    noiseKey: noiseKey.toString('base64'),
    payload,
    live: false,
    subscriptions: new Set(),
    send,
    end(reason) {
      send(reason);
      // Baileys decodes in the background, and would see an immediate close before its reason.
      setTimeout(() => socket.terminate(), 5000).unref();
    },
    drop: () => socket.terminate(),
    async *stanzas() {
      for await (const frame of frames) yield decodeBinaryNode(incoming.open(frame));
    },
  };
}
