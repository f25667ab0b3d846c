import { z } from 'zod';
import { contactDraft, type ContactDraft } from './contact.ts';

/**
 * The form's rules, for the fields that an edit changes. WhatsApp and spreadsheets give names of any length,
 * and groups have no number: what is left as it was cannot block an edit.
 */
export const changesTo = (stored: ContactDraft) =>
  z.preprocess(
    (given: Partial<ContactDraft>) =>
      Object.fromEntries(
        Object.entries(given).filter(
          ([name, value]) => JSON.stringify(value) !== JSON.stringify(stored[name as keyof ContactDraft]),
        ),
      ),
    contactDraft.partial(),
  );
