import { MOST_CC } from '@balcao/contracts';
import type { Account, Mailbox } from '@balcao/core';
import type { ParsedMail } from 'mailparser';
import { standingOf, type Standing } from './authentication.ts';
import { headersOf, peopleIn } from './headers.ts';

const NOBODY = { name: '', address: 'unknown@sender.invalid' };

/**
 * Who a mail's replies go to, and so whose it is. That is its `Reply-To`, as from a site's contact form, which nothing
 * authenticates. An address that is not proven has a scope of its own, and so is never taken for the proven one.
 */
export function correspondentOf(mail: ParsedMail, { address: own, checkedBy }: Mailbox) {
  const [from = NOBODY, second] = peopleIn(mail.from);
  const asked = peopleIn(mail.replyTo).filter(({ address }) => address !== own);
  const replyTo = asked.some(({ address }) => address === from.address) ? undefined : asked[0];
  const { name, address } = replyTo ?? from;

  const ofFrom = from === NOBODY || second ? 'failed' : standingOf(mail, from.address, checkedBy);
  const standing: Standing = replyTo && ofFrom === 'verified' ? 'unchecked' : ofFrom;
  const account: Account = { channel: 'email', scope: standing === 'verified' ? '' : standing, id: address };

  // An alias that leads to this mailbox is nobody to copy.
  const aliases = ['delivered-to', 'x-original-to', 'envelope-to'].flatMap((header) =>
    headersOf(mail, header),
  );
  const left = [own, address, ...aliases.map((alias) => alias.replace(/[<>]/g, '').toLowerCase())];
  const others = new Set(peopleIn(mail.to, mail.cc).map((person) => person.address));
  const cc = [...others].filter((one) => !left.includes(one)).slice(0, MOST_CC);
  return { account, name: name || address, from: from.address, replyTo: replyTo?.address, standing, cc };
}
