import type { Endpoint, ParsedRequestOf, ResultOf } from '@balcao/contracts';
import type { ConnectionActor, UserActor } from '@balcao/core';
import type { Request, Response } from 'express';

type ActorOf<E extends Endpoint> = E['access'] extends 'public'
  ? undefined
  : E['access'] extends 'connectionToken'
    ? ConnectionActor
    : UserActor;

/** A request that has passed its endpoint's guards and schemas. */
export type Call<E extends Endpoint> = ParsedRequestOf<E> & {
  actor: ActorOf<E>;
  request: Request;
  response: Response;
};

/** One handler for each endpoint of a group: a missing or mistyped one does not compile. */
export type Handlers<Group extends Record<string, Endpoint>> = {
  [Name in keyof Group]: (call: Call<Group[Name]>) => ResultOf<Group[Name]> | Promise<ResultOf<Group[Name]>>;
};
