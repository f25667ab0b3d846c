import type { DemoCompany } from '../company.ts';
import type { DemoConversation } from '../script.ts';

export const addEmail = (_company: DemoCompany, _sandboxUrl: string): Promise<DemoConversation[]> =>
  Promise.resolve([]);
