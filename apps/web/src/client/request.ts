import { urlOf, type Endpoint, type ResponseOf } from '@balcao/contracts';
import { ApiError } from './ApiError.ts';
import { currentLanguage } from './language.ts';
import { formOf, sendForm, type Upload } from './upload.ts';

const TIME_LIMIT_MS = 30_000;

export interface RequestParts {
  params?: Record<string, unknown>;
  query?: Record<string, unknown>;
  body?: unknown;
  upload?: Upload;
}

/** One HTTP exchange, knowing nothing of the session. */
export async function request<E extends Endpoint>(
  endpoint: E,
  parts: RequestParts = {},
  token?: string,
): Promise<ResponseOf<E>> {
  const headers = new Headers({ 'Accept-Language': currentLanguage() });
  if (token) headers.set('Authorization', `Bearer ${token}`);
  if (endpoint.upload && parts.upload) {
    const form = formOf(parts.body, endpoint.upload.field, parts.upload.files);
    return (await sendForm(
      endpoint.method,
      urlOf(endpoint, parts),
      headers,
      form,
      parts.upload,
    )) as ResponseOf<E>;
  }
  if (parts.body !== undefined) headers.set('Content-Type', 'application/json');

  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(urlOf(endpoint, parts), {
      method: endpoint.method,
      headers,
      body: JSON.stringify(parts.body),
      signal: AbortSignal.timeout(TIME_LIMIT_MS),
    });
    answer = await response.json();
  } catch {
    throw new ApiError();
  }
  if (!response.ok) throw new ApiError(response.status, answer);
  return answer as ResponseOf<E>;
}
