import type { VisitorMessage, VisitorSession } from '@balcao/contracts';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Bubble, UnsentBubble } from './Bubble.tsx';
import { giveUp, readEarlier } from './conversation.ts';
import { send } from './outbox.ts';
import { state, t } from './state.ts';
import { Text } from './Text.tsx';

export function Thread({ session, messages }: { session: VisitorSession; messages: VisitorMessage[] }) {
  const { unsent, hasMore, isAgentTyping } = state;
  const shown = messages.filter(({ isDeleted }) => !isDeleted);
  const choices = unsent.length > 0 ? [] : (shown.at(-1)?.choices ?? []);
  // It is laid out from the bottom, so it stays at the end by itself. What the visitor sends brings it back there.
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (unsent.length > 0 && scroller.current?.scrollTo(0, 0)), [unsent.length]);

  return (
    <div ref={scroller} class="thread" tabIndex={0} role="region" aria-label={t('conversation')}>
      <div>
        {hasMore ? (
          <button class="link" onClick={() => void readEarlier().catch(giveUp)}>
            {t('earlier')}
          </button>
        ) : (
          <div class="message">
            <div class="bubble">
              <Text text={session.welcome || t('welcome')} />
            </div>
          </div>
        )}
        <div role="log">
          {shown.map((message) => (
            <Bubble key={message.id} message={message} company={session.name} />
          ))}
        </div>
        {unsent.map((each) => (
          <UnsentBubble key={each.clientId} unsent={each} />
        ))}
        {choices.length > 0 && (
          <div class="choices">
            {choices.map(({ title, answer }) => (
              <button key={answer} onClick={() => send({ text: answer, isChoice: true })}>
                {title}
              </button>
            ))}
          </div>
        )}
        {isAgentTyping && <small>{t('typing')}</small>}
      </div>
    </div>
  );
}
