import type { FullContact } from '@balcao/contracts';
import { useTexts } from '../../../ui/index.ts';
import { useChannelName } from '../../channels/slots/index.ts';
import { ForgeryMark } from './ForgeryMark.tsx';
import { texts } from './texts.ts';

/** A line of the record for each account, but for an address that the record has anyway. */
export function useAccountFacts({ accounts, email, extraInfo }: FullContact) {
  const t = useTexts(texts);
  const nameOf = useChannelName();
  const shown = [email, ...extraInfo.map(({ value }) => value)].map((text) => text.toLowerCase());
  return accounts
    .filter(({ label, mayBeForged }) => mayBeForged || !label || !shown.includes(label))
    .map(({ channel, label, mayBeForged }) => ({
      name: nameOf(channel),
      value: (
        <>
          {label ?? t('hasAccount')} {mayBeForged && <ForgeryMark />}
        </>
      ),
    }));
}
