import {
  describeError,
  errorCatalogue,
  type ErrorBody,
  type ErrorCode,
  type Language,
  type StoredFailure,
  type TextValues,
} from '@balcao/contracts';

interface Circumstances {
  /** Fill the placeholders of the error's wording. */
  values?: TextValues;
  /** The input field to show the message beside. */
  field?: string;
  details?: Omit<ErrorBody, 'error' | 'message' | 'fields'>;
  status?: number;
}

/** A refusal that the caller is told about, in words from the error catalogue. */
export class AppError extends Error {
  readonly code: ErrorCode;
  readonly status: number;
  readonly #circumstances: Circumstances;

  constructor(code: ErrorCode, circumstances: Circumstances = {}) {
    super(code);
    this.code = code;
    this.status = circumstances.status ?? errorCatalogue[code].status;
    this.#circumstances = circumstances;
  }

  get values(): TextValues | undefined {
    return this.#circumstances.values;
  }

  toStored(): StoredFailure {
    return { code: this.code, values: this.values };
  }

  toBody(language: Language): ErrorBody {
    const { values, field, details } = this.#circumstances;
    const message = describeError(this.code, language, values);
    return { error: this.code, message, ...(field && { fields: { [field]: message } }), ...details };
  }
}
