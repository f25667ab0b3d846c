import { fillText, type VisitorSession } from '@balcao/contracts';
import { Composer } from './Composer.tsx';
import { FirstForm } from './FirstForm.tsx';
import { Icon } from './Icon.tsx';
import { tellPage } from './page.ts';
import { state, t, useChanges } from './state.ts';
import { Thread } from './Thread.tsx';
import { WhatsAppOffer } from './WhatsAppOffer.tsx';

export function Chat() {
  useChanges();
  const { session, messages, refusal, isOffline } = state;
  const notice = refusal ?? (isOffline ? t('offline') : session?.closed && closedText(session.closed));
  const asksFirst = session && messages?.length === 0 && session.asks.length > 0;
  return (
    <main>
      <header>
        {session?.logoUrl && <img src={session.logoUrl} alt="" />}
        <h1>{session?.name ?? 'Chat'}</h1>
        <button class="icon" aria-label={t('close')} onClick={() => tellPage({ type: 'close' })}>
          <Icon name="close" />
        </button>
      </header>
      <p class="notice" role="status">
        {notice}
      </p>
      {session &&
        messages &&
        (asksFirst ? <FirstForm session={session} /> : <Thread session={session} messages={messages} />)}
      {session?.offersWhatsApp && messages && <WhatsAppOffer />}
      {session && messages && !asksFirst && <Composer visitor={session.visitor} />}
    </main>
  );
}

/** In the visitor's own time zone. */
function closedText({ until }: NonNullable<VisitorSession['closed']>): string {
  if (!until) return t('closed');
  const time = new Date(until).toLocaleString(state.language, {
    weekday: 'long',
    day: 'numeric',
    month: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });
  return fillText(t('closedUntil'), { time });
}
