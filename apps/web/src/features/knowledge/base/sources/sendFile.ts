import { describeClientError, knowledgeLimits, type Endpoint } from '@balcao/contracts';
import { callUnchecked, currentLanguage } from '../../../../client/index.ts';
import { withFiles } from '../../../../ui/index.ts';

export const ACCEPTED = '.pdf,.docx,.doc,.xlsx,.xls,.ods,.csv,.tsv,.txt,.md,.html,.htm';
export const MOST_MEGABYTES = knowledgeLimits.fileBytes / 2 ** 20;

/** One that is too large is refused before it is sent. */
export async function sendFile(
  endpoint: Endpoint,
  id: number | undefined,
  body: object,
  file?: File,
): Promise<void> {
  if (file && file.size > knowledgeLimits.fileBytes)
    throw new Error(
      describeClientError('ERR_FILE_TOO_LARGE', currentLanguage(), { megabytes: MOST_MEGABYTES }),
    );
  await callUnchecked(endpoint, { params: { id }, ...withFiles(body, file ? [file] : []) });
}
