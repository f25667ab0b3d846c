import type { Endpoint, Permission, RequestOf, ResponseOf } from '@balcao/contracts';
import type { z } from 'zod';

/** Makes one of a tool's calls with the caller's key, under the same rules as over HTTP. */
export type Call<Allowed extends Endpoint = Endpoint> = <E extends Allowed>(
  endpoint: E,
  request?: Partial<RequestOf<E>>,
) => Promise<ResponseOf<E>>;

export interface Tool<Input extends z.ZodObject = z.ZodObject, Allowed extends Endpoint = Endpoint> {
  name: string;
  title: string;
  /** For the model, which chooses a tool by this alone. */
  description: string;
  /** `sends` may reach a customer. */
  effect: 'reads' | 'writes' | 'sends';
  /** The tool is offered to a key that may make all of these. */
  calls: readonly Allowed[];
  /** For a call whose handler asks for more than its endpoint does. */
  alsoNeeds?: Permission;
  input: Input;
  run(call: Call<Allowed>, input: z.output<Input>): Promise<object>;
}

export const tool = <Input extends z.ZodObject, const Allowed extends Endpoint>(
  definition: Tool<Input, Allowed>,
): Tool => definition as unknown as Tool;
