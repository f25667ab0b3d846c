import type { Response } from 'express';
import { sendDownload } from './sendDownload.ts';

export const sendCsv = (response: Response, name: string, text: AsyncIterable<string>): Promise<void> =>
  sendDownload(response, `${name}.csv`, 'text/csv; charset=utf-8', text);
