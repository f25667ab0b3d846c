import { ApiError } from './ApiError.ts';

export interface Upload {
  files: File[];
  /** From 0 to 1. */
  onProgress?: (share: number) => void;
  signal?: AbortSignal;
}

/** A multipart request. Only XMLHttpRequest tells how far an upload has come. */
export function sendForm(
  method: string,
  url: string,
  headers: Headers,
  form: FormData,
  { onProgress, signal }: Upload,
): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const exchange = new XMLHttpRequest();
    exchange.open(method, url);
    exchange.responseType = 'json';
    for (const [name, value] of headers) exchange.setRequestHeader(name, value);
    exchange.upload.addEventListener('progress', ({ loaded, total }) => onProgress?.(loaded / total));
    exchange.addEventListener('loadend', () => {
      const { status } = exchange;
      const answer: unknown = exchange.response;
      if (status === 200) resolve(answer);
      else reject(answer ? new ApiError(status, answer) : new ApiError());
    });
    signal?.addEventListener('abort', () => exchange.abort());
    exchange.send(form);
  });
}

/** A nested field is written as `quotedMsg[id]`. */
export function formOf(fields: unknown, fileField: string, files: File[]): FormData {
  const form = new FormData();
  function add(name: string, value: unknown): void {
    if (value === undefined || value === null) return;
    if (typeof value !== 'object')
      return form.append(name, typeof value === 'string' ? value : JSON.stringify(value));
    for (const [key, item] of Object.entries(value)) add(name ? `${name}[${key}]` : key, item);
  }
  add('', fields);
  for (const file of files) form.append(fileField, file);
  return form;
}
