import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { onTestFinished } from 'vitest';

/** The official MCP client, holding a key. `use` gives a tool's result, and throws its error. */
export async function assistantOf(product, token?: string, mode: unknown = 'auto') {
  const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode } });
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  await client.connect(
    new StreamableHTTPClientTransport(new URL('/api/mcp', product.url), { requestInit: { headers } }),
  );
  onTestFinished(() => client.close());
  async function use(name: string, input = {}) {
    const { isError, content } = await client.callTool({ name, arguments: input });
    if (isError) throw new Error(content[0].text);
    return JSON.parse(content[0].text);
  }
  return { client, use };
}
