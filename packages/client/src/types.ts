import type { operations } from '../generated/schema.ts';

interface AnyOperation {
  parameters: { path?: object; query?: object };
}

type Id = Exclude<keyof operations, `webhook.${string}`>;

/** Required if it has a required field, and absent if the call has no such part. */
type Part<Name extends string, Value> = [NonNullable<Value>] extends [never]
  ? unknown
  : object extends NonNullable<Value>
    ? { [Key in Name]?: NonNullable<Value> }
    : { [Key in Name]: NonNullable<Value> };

type Content<Operation> = Operation extends { requestBody: { content: infer Given } } ? Given : object;

type Request<Operation extends AnyOperation> = Part<'params', Operation['parameters']['path']> &
  Part<'query', Operation['parameters']['query']> &
  Part<'body', Content<Operation> extends { 'application/json': infer Body } ? Body : never> &
  (Content<Operation> extends { 'multipart/form-data': unknown } ? { files?: File[] } : unknown) &
  Options;

export interface Options {
  /** A call that is repeated with the same one creates nothing more. */
  idempotencyKey?: string;
  signal?: AbortSignal;
}

type Answer<Operation> = Operation extends {
  responses: { 200: { content: { 'application/json': infer Json } } };
}
  ? Json
  : Blob;

type Method<Operation extends AnyOperation> =
  object extends Request<Operation>
    ? (request?: Request<Operation>) => Promise<Answer<Operation>>
    : (request: Request<Operation>) => Promise<Answer<Operation>>;

type GroupOf<Each> = Each extends `${infer Group}.${string}` ? Group : never;

/** The operation `tickets.show` is `client.tickets.show()`. */
export type Client = {
  [Group in GroupOf<Id>]: {
    [Each in Id as Each extends `${Group}.${infer Name}` ? Name : never]: Method<operations[Each]>;
  };
};
