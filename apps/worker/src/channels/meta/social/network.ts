import type { SocialChannel } from '@balcao/contracts';
import type { Lease, OutboundMessage, Profile } from '@balcao/core';
import type { GraphCall } from '../graph.ts';

export interface SocialGraph {
  lease: Lease;
  call: GraphCall;
}

/** A file for a message: by its address, or by its bytes. */
export interface Attachment {
  type: 'image' | 'video' | 'audio' | 'file';
  source: URL | File;
}

/** Where Instagram and Messenger differ. */
export interface Network {
  name: SocialChannel;
  url(this: void): string;
  /** Its Graph checks `appsecret_proof`. */
  takesProof: boolean;
  /** It gives a message's `metadata` back in the echo. */
  takesMetadata: boolean;
  /** Webhook fields. Meta refuses a whole list for one that the app may not have, so the last groups are given up first. */
  fields: string[][];
  /** The account that the token is of. */
  readAccount(call: GraphCall): Promise<{ id: string; name: string }>;
  readProfile(call: GraphCall, id: string): Promise<Omit<Profile, 'picture'> & { pictureUrl?: string }>;
  attachmentOf(graph: SocialGraph, outbound: OutboundMessage): Promise<Attachment>;
  renewToken?(this: void, call: GraphCall, token: string): Promise<{ token: string; expiresAt: Date }>;
}
