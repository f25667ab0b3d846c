import { createSlot } from '../../../ui/index.ts';
import type { Wording } from './words.ts';

/** More entries for the tables of these names. */
export type AuditWording = Record<'nouns' | 'actionNames' | 'fields', Wording>;

/** Each imports a module's `auditWording.ts`, once the audit log is opened. */
export const auditWordings = createSlot<() => Promise<{ wording: AuditWording }>>();
