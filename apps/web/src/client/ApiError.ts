import { errorBody, type ErrorBody, type Translated } from '@balcao/contracts';
import { currentLanguage } from './language.ts';

const noAnswer: Translated = {
  pt: 'Não foi possível falar com o servidor. Verifique a conexão e tente de novo.',
  en: 'Could not reach the server. Check your connection and try again.',
  es: 'No se pudo contactar con el servidor. Revisa la conexión e inténtalo de nuevo.',
};

/** A failed call. Its `message` is ready to show. */
export class ApiError extends Error {
  readonly status: number;
  readonly body: ErrorBody;

  /** An answer that is not the API's, such as a proxy's error page, counts as none: status 0. */
  constructor(status = 0, answer?: unknown) {
    const { data: body } = errorBody.safeParse(answer);
    super(body?.message ?? noAnswer[currentLanguage()]);
    this.status = body ? status : 0;
    this.body = body ?? { error: 'ERR_NO_ANSWER', message: this.message };
  }

  get code(): string {
    return this.body.error;
  }

  /** The same call may well work later. A file refused for a full disk (507) must not hold back the texts behind it. */
  get isTemporary(): boolean {
    return this.status === 0 || this.status === 429 || (this.status >= 500 && this.status !== 507);
  }
}
