import { api, MAX_MESSAGE_LENGTH } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import { call } from '../../../../client/index.ts';

/** Until the install's own are known, the server is left to refuse a file. */
const PROVISIONAL = { uploadBytes: Infinity, messageLength: MAX_MESSAGE_LENGTH };

export const useLimits = () =>
  useQuery({ queryKey: ['limits'], queryFn: () => call(api.files.limits), staleTime: Infinity }).data ??
  PROVISIONAL;
