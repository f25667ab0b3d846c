import type { ContactOrigin, MessageDetails } from '@balcao/contracts';
import { query, sql } from '../../infra/database/index.ts';
import { Contact } from './Contact.ts';
import { publishContact } from './findOrCreateContact.ts';

function originIn({ ad, trackedLink, page, isFromLink }: MessageDetails = {}): ContactOrigin | undefined {
  const part = (text?: string) => text?.slice(0, 1000).toWellFormed() || undefined;
  if (ad) return { kind: 'ad', id: part(ad.id), name: part(ad.title), clickId: part(ad.clickId) };
  if (trackedLink) return { kind: 'link', id: String(trackedLink.id), name: trackedLink.name };
  if (page) {
    const tags = [page.utm.source, page.utm.medium, page.utm.campaign].filter(Boolean).join(' / ');
    return { kind: 'site', id: part(page.url), name: part(tags || page.title || page.url) };
  }
  return isFromLink ? { kind: 'link' } : undefined;
}

/** Before a locked contact's message is stored. An ad that an old customer clicks did not bring them. */
export async function learnOrigin(contact: Contact, details?: MessageDetails): Promise<void> {
  const origin = originIn(details);
  // The channel says only that it was some link.
  const isKnown = contact.origin && (contact.origin.kind !== 'link' || contact.origin.id);
  if (!origin || isKnown || contact.isGroup) return;
  const earlier = await query(
    sql`SELECT FROM messages WHERE contact_id = ${contact.id} AND media_type <> 'ciphertext' LIMIT 1`,
  );
  if (earlier.length === 0) publishContact(await contact.update({ origin }));
}
