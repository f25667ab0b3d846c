import http from 'node:http';

const agent = new http.Agent({ keepAlive: true, timeout: 4000 });

/** One exchange on a kept connection, with as little of the client's own time in it as can be. */
export const request = (url: string, { token = '', body = null, headers = {} } = {}) =>
  new Promise<{ status: number; bytes: Buffer }>((resolve, reject) => {
    const options = {
      agent,
      method: body ? 'POST' : 'GET',
      headers: {
        authorization: `Bearer ${token}`,
        ...(body && { 'content-type': 'application/json' }),
        ...headers,
      },
    };
    http
      .request(url, options, (response) => {
        const chunks = [];
        response
          .on('data', (chunk) => chunks.push(chunk))
          .on('end', () => resolve({ status: response.statusCode, bytes: Buffer.concat(chunks) }))
          .on('error', reject);
      })
      .on('error', reject)
      .end(body ? JSON.stringify(body) : undefined);
  });

export async function requestOk(url: string, options?) {
  const { status, bytes } = await request(url, options);
  if (status !== 200) throw new Error(`${url} answered ${status} ${bytes.toString()}`);
  return bytes;
}
