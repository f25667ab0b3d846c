import type { VisitorMessage } from '@balcao/contracts';
import { discard, isTooLarge, retry } from './outbox.ts';
import { state, t, type Unsent } from './state.ts';
import { Text } from './Text.tsx';

/** A button says its number with its title, for the bot. */
const wordsOf = ({ text, isChoice }: Pick<Unsent, 'text' | 'isChoice'>) =>
  isChoice ? text.replace(/^\d+ - /, '') : text;

function timeOf(instant: string): string {
  const date = new Date(instant);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(state.language, {
    timeStyle: 'short',
    dateStyle: isToday ? undefined : 'short',
  });
}

export function Bubble({ message, company }: { message: VisitorMessage; company: string }) {
  const { clientId, author, file, sentAt } = message;
  const words = wordsOf(message);
  return (
    <div class={clientId ? 'message own' : 'message'}>
      <span class={author ? 'author' : 'unseen'}>{clientId ? t('you') : (author ?? company)}</span>
      <div class="bubble">
        {file && <Attachment {...file} />}
        {words && <Text text={words} />}
        <time dateTime={sentAt}>{timeOf(sentAt)}</time>
      </div>
    </div>
  );
}

function Attachment({ url, name, mimeType }: NonNullable<VisitorMessage['file']>) {
  if (mimeType.startsWith('audio/')) return <audio src={url} controls preload="none" />;
  if (mimeType.startsWith('video/')) return <video src={url} controls preload="metadata" />;
  return (
    <a href={url} target="_blank" rel="noopener">
      {/^image\/(jpeg|png|gif|webp)$/.test(mimeType) ? <img src={url} alt={name} /> : name}
    </a>
  );
}

export const UnsentBubble = ({ unsent }: { unsent: Unsent }) => (
  <div class="message own">
    <div class="bubble">
      <Text text={wordsOf(unsent)} />
      {!unsent.refusal && <small>{t('sending')}</small>}
    </div>
    {unsent.refusal && (
      <p class="failure" role="alert">
        {unsent.refusal}{' '}
        {!isTooLarge(unsent) && (
          <button class="link" onClick={() => retry(unsent)}>
            {t('retry')}
          </button>
        )}{' '}
        <button class="link" onClick={() => discard(unsent)}>
          {t('discard')}
        </button>
      </p>
    )}
  </div>
);
