import { api, describeClientError } from '@balcao/contracts';
import { call, currentLanguage } from '../../client/index.ts';

export async function refuseIfTooLarge({ size }: File): Promise<void> {
  const { sheetBytes, uploadBytes } = await call(api.files.limits);
  const limit = Math.min(sheetBytes, uploadBytes);
  const megabytes = Number((limit / 2 ** 20).toFixed(1));
  if (size > limit)
    throw new Error(describeClientError('ERR_FILE_TOO_LARGE', currentLanguage(), { megabytes }));
}
