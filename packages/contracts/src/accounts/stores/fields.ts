// What stores and sellers share with the records that a module sells through them.
import { z } from 'zod';
import { instant } from '../../infra/endpoint/index.ts';

/** Everyone reads what is active. */
export const catalogueAccess = { read: 'directory.read', manage: 'dealership.manage' } as const;

export const recordBase = { id: z.int(), companyId: z.int(), createdAt: instant, updatedAt: instant };

export const namedRecord = z.object({ id: z.int(), name: z.string() });

export const catalogueName = z.string().trim().min(3).max(100);

export const crmId = z.union([z.string().trim().max(60), z.int().transform(String)]);
export const optionalCrmId = z.union([crmId, z.null().transform(() => '')]).optional();
