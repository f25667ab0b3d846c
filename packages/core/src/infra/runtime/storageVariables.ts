import { z } from 'zod';

export const storageVariables = {
  S3_ENDPOINT: z.url({ protocol: /^https?$/ }).optional(),
  S3_BUCKET: z
    .string()
    .regex(/^[a-z\d][a-z\d.-]{1,61}[a-z\d]$/, "expected a bucket's name, in lower case")
    .optional(),
  S3_REGION: z
    .string()
    .regex(/^[\w-]+$/, 'expected a name such as sa-east-1')
    .default('us-east-1'),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  S3_PREFIX: z
    .string()
    .regex(/^[\w-]+(\/[\w-]+)*$/, 'expected folders of letters, digits and dashes, such as balcao/files')
    .default('files'),
  S3_PATH_STYLE: z.stringbool().default(true),
};

const TOGETHER = ['S3_ENDPOINT', 'S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'] as const;

/** None has a default or is looked for elsewhere, so files go only where the settings say. */
export function requireStorageVariables(
  given: z.output<z.ZodObject<typeof storageVariables>>,
  context: z.RefinementCtx,
) {
  const present = TOGETHER.find((name) => given[name]);
  for (const name of TOGETHER) {
    if (present && !given[name])
      context.addIssue({ code: 'custom', path: [name], message: `set it together with ${present}` });
  }
}
