import { describeError, inLanguage, type ErrorBody, type Language } from '@balcao/contracts';
import type { z } from 'zod';
import { AppError } from './AppError.ts';

const MAX_FAULTS_TOLD = 20;

/** Keeps what was refused, so that the faults can be worded once the caller's language is known. */
class InvalidInput extends AppError {
  readonly #faultsIn: (language: Language) => z.core.$ZodIssue[];

  constructor(schema: z.ZodType, input: unknown) {
    super('ERR_VALIDATION');
    this.#faultsIn = (language) => schema.safeParse(input, inLanguage(language)).error?.issues ?? [];
  }

  override toBody(language: Language): ErrorBody {
    const faults = this.#faultsIn(language).slice(0, MAX_FAULTS_TOLD);
    // Reversed, so that a field's first fault is the one that stays.
    const fields = Object.fromEntries(
      faults.toReversed().map(({ path, message }) => [path.join('.') || 'body', message]),
    );
    const causes = Object.entries(fields)
      .toReversed()
      .map(([path, message]) => `${path}: ${message}`)
      .join('; ');
    return { error: this.code, message: describeError(this.code, language, { causes }), fields };
  }
}

export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input);
  if (!result.success) throw new InvalidInput(schema, input);
  return result.data;
}
