import { api, type Flow } from '@balcao/contracts';
import { call } from '../../../../client/index.ts';

export async function exportFlow({ id, name }: Flow): Promise<void> {
  const text = JSON.stringify(await call(api.flows.export, { params: { id } }));
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: `${name}.json` }).click();
  URL.revokeObjectURL(href);
}
