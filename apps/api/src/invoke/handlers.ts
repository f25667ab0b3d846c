import type { api, download, Endpoint, Language, ParsedRequestOf, ResultOf } from '@balcao/contracts';
import type { ConnectionActor, KeyActor, StoredFile, UserActor } from '@balcao/core';
import type { Request, Response } from 'express';
import type { z } from 'zod';

type ActorOf<E extends Endpoint> = E['access'] extends 'public'
  ? undefined
  : E['access'] extends 'connectionToken'
    ? ConnectionActor | (E extends { orKeyWith: string } ? KeyActor : never)
    : UserActor;

export interface Http {
  request: Request;
  response: Response;
}

/** What every handler is told of its call, however it came. */
export interface CallContext {
  /** Already stored. They are discarded if the call fails. */
  files: StoredFile[];
  language: Language;
  ipAddress: string | undefined;
  /** Whether the caller sent anything, even what the endpoint does not read. */
  hasContent: boolean;
}

/** A call that has passed its endpoint's guards and schemas. */
type Call<E extends Endpoint> = ParsedRequestOf<E> &
  CallContext & { actor: ActorOf<E>; headers: z.output<E['headers']> } & (E extends
    { needsHttp: true } | { output: typeof download }
    ? Http
    : unknown);

/** A download's handler writes the response itself. */
type Answer<E extends Endpoint> = E['output'] extends typeof download ? void : ResultOf<E>;

/** One handler for each endpoint of a group: a missing or mistyped one does not compile. */
export type Handlers<Group extends Record<string, Endpoint>> = {
  [Name in keyof Group]: (call: Call<Group[Name]>) => Answer<Group[Name]> | Promise<Answer<Group[Name]>>;
};

/** Handlers for every group of the endpoint table. */
export type Routes = { [Group in keyof typeof api]: Handlers<(typeof api)[Group]> };
