import type { download, Endpoint, ParsedRequestOf, ResultOf } from '@balcao/contracts';
import type { ConnectionActor, StoredFile, UserActor } from '@balcao/core';
import type { Request, Response } from 'express';

type ActorOf<E extends Endpoint> = E['access'] extends 'public'
  ? undefined
  : E['access'] extends 'connectionToken'
    ? ConnectionActor
    : UserActor;

/** A request that has passed its endpoint's guards and schemas. */
export type Call<E extends Endpoint> = ParsedRequestOf<E> & {
  actor: ActorOf<E>;
  /** Already stored. They are discarded if the handler throws. */
  files: StoredFile[];
  request: Request;
  response: Response;
};

/** A download's handler writes the response itself. */
type Answer<E extends Endpoint> = E['output'] extends typeof download ? void : ResultOf<E>;

/** One handler for each endpoint of a group: a missing or mistyped one does not compile. */
export type Handlers<Group extends Record<string, Endpoint>> = {
  [Name in keyof Group]: (call: Call<Group[Name]>) => Answer<Group[Name]> | Promise<Answer<Group[Name]>>;
};
