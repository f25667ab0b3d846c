import type { MediaType, Message } from '@balcao/contracts';
import { styled } from '@mui/material';
import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { FormattedText } from '../formatting/FormattedText.tsx';
import { messageBodies, messageHeadings } from '../slots.ts';
import { Ad } from './Ad.tsx';
import { AudioPlayer } from './AudioPlayer.tsx';
import { Buttons } from './Buttons.tsx';
import { Document } from './Document.tsx';
import { Location } from './Location.tsx';
import { Picture } from './Picture.tsx';
import { Placeholder } from './Placeholder.tsx';
import { Transcript } from './Transcript.tsx';

const cards: Partial<Record<MediaType, ComponentType<{ message: Message }>>> = {
  image: Picture,
  video: Picture,
  sticker: Picture,
  audio: AudioPlayer,
  application: Document,
  locationMessage: Location,
  // Too rare for the first load.
  vcard: lazy(() => import('./ContactCards.tsx')),
  poll: lazy(() => import('./Poll.tsx')),
  order: lazy(() => import('./Order.tsx')),
  product: lazy(() => import('./Product.tsx')),
  event: lazy(() => import('./Event.tsx')),
  invite: lazy(() => import('./Invite.tsx')),
};

/** The kinds whose body is somebody's own words. */
const WORDED = new Set<MediaType>(['chat', 'image', 'video', 'application']);

const LastLine = styled('div')({ display: 'flex', flexWrap: 'wrap', alignItems: 'flex-end', columnGap: 10 });

/** What a bubble holds, with `children` at the end of its last line. */
export function MessageContent({ message, children }: { message: Message; children: ReactNode }) {
  const { mediaType, body, details } = message;
  const Card =
    mediaType === 'sticker' && !details.media ? undefined : cards[details.product ? 'product' : mediaType];
  const words = WORDED.has(mediaType)
    ? body
    : (details.order ?? details.product ?? details.event ?? details.invite)?.note;
  const Body = messageBodies.entries.find(({ isFor }) => isFor(message))?.content;
  return (
    <>
      {messageHeadings.entries.map(
        ({ isFor, content: Heading }, place) =>
          isFor(message) && (
            <Suspense key={place}>
              <Heading message={message} />
            </Suspense>
          ),
      )}
      {details.ad && <Ad ad={details.ad} />}
      {Card && (
        <Suspense>
          <Card message={message} />
        </Suspense>
      )}
      <LastLine>
        {!Card && !Body && mediaType !== 'chat' && <Placeholder message={message} />}
        {Body ? (
          <Suspense fallback={words}>
            <Body message={message} />
          </Suspense>
        ) : (
          words && <FormattedText text={words} />
        )}
        {mediaType === 'audio' && <Transcript message={message} />}
        {children}
      </LastLine>
      {details.buttons && <Buttons buttons={details.buttons} />}
    </>
  );
}
