import { headerOf, headersOf, type Headed } from './headers.ts';

const UNREAD_SENDER = /^(mailer-daemon|postmaster|(no|nao|do[-_.]?not)[-_.]?(reply|respond[ae]r?))[@+._-]/;

/** Exchange marks a notice of absence as any other automatic mail, so only its subject tells. */
const ABSENCE = /^(automatic reply|out of office|resposta autom[aá]tica|respuesta autom[aá]tica)/i;

/** `reply` is a program's answer to a mail, and `other` all else that no person wrote to us. Replies go to `address`. */
export function automationOf(
  mail: Headed & { subject?: string },
  address: string,
): 'reply' | 'other' | undefined {
  const has = (...names: string[]) => names.some((name) => headersOf(mail, name).length > 0);
  const says = (name: string, pattern: RegExp) => pattern.test(headerOf(mail, name));
  if (
    says('auto-submitted', /^auto-replied/i) ||
    says('precedence', /^auto[-_]reply/i) ||
    says('content-type', /disposition-notification/i) ||
    has('x-autoreply', 'x-autorespond')
  )
    return 'reply';
  const isAutomatic =
    says('auto-submitted', /^(?!no\b)./i) ||
    says('precedence', /^(bulk|list|junk)/i) ||
    says('return-path', /^< ?>$/) ||
    says('content-type', /^multipart\/report/i) ||
    says('x-auto-response-suppress', /\b(all|autoreply)\b/i) ||
    has('list-id', 'list-unsubscribe') ||
    UNREAD_SENDER.test(address);
  if (!isAutomatic) return undefined;
  return ABSENCE.test(mail.subject ?? '') ? 'reply' : 'other';
}
