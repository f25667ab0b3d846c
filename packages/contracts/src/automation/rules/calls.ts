// A rule that another system, or a site's form, starts by calling its address.
import { z } from 'zod';
import { endpoint, externalUrl } from '../../infra/endpoint/index.ts';
import { variablesIn } from '../../infra/variables/index.ts';

/** `{{data.order.id}}` is the call's field `order.id`. */
export const CALL_VARIABLE_PREFIX = 'data.';

/** The keys of those that are anywhere in some actions. */
export const callVariablesIn = (actions: unknown): string[] => [
  ...new Set(
    variablesIn(JSON.stringify(actions))
      .map(({ key }) => key)
      .filter((key) => key.startsWith(CALL_VARIABLE_PREFIX)),
  ),
];

const DEFAULT_CALLS_PER_DAY = 200;

/** In any 24 hours. Those of one caller hold only while the address is not secret. */
export const CALL_LIMITS = { answeredOfCaller: 10, takenOfCaller: 200, takenPastLimit: 2000 };

const path = z.string().trim().max(100).default('');

export const callTerms = z.object({
  numberField: path.describe(
    'Such as `billing.phone`. If empty, a field with a usual name, such as `telefone`.',
  ),
  emailField: path,
  nameField: path,
  valueField: path.describe('The value, in reais, of a deal that the rule opens.'),
  onlyIfField: path.describe('It heeds only the calls in which this field is `onlyIfValue`.'),
  onlyIfValue: path,
  callsPerDay: z.coerce
    .number<number | string>()
    .int()
    .min(1)
    .max(10_000)
    .default(DEFAULT_CALLS_PER_DAY)
    .describe('In any 24 hours. Past it, calls are still taken, but nothing is written to the customer.'),
  isSecret: z
    .boolean()
    .default(false)
    .describe(
      "Only a trusted system knows the address. Its links are then repeated, its values replace a contact's, and it has no limit by IP address.",
    ),
  thanksUrl: z
    .union([z.literal(''), externalUrl])
    .default('')
    .describe('Where a browser goes once it has sent the form.'),
});
export type CallTerms = z.output<typeof callTerms>;

export const callRule = endpoint({
  summary:
    "Start a rule, for the contact whose number or e-mail is in the body. The path is the rule's `hookPath`",
  method: 'POST',
  path: '/hooks/{token}',
  access: 'public',
  rateLimit: 'hook',
  needsHttp: true,
  takesForms: true,
  params: z.object({ token: z.string().max(100) }),
  body: z.record(z.string(), z.unknown()),
  output: z.object({ status: z.literal('received') }),
});
