// What the site's page and the chat's frame tell each other.
import type { Language, VisitedPage } from '@balcao/contracts';

export interface Start {
  type: 'start';
  token?: string;
  /** The token is a signed-in user's, and nothing of theirs stays in this browser. */
  isSignedIn: boolean;
  language: Language;
}

export type ToFrame = Start | { type: 'view'; isOpen: boolean; page: VisitedPage };

export type ToPage =
  | { type: 'ready' }
  | { type: 'token'; token: string }
  | { type: 'wrote' }
  | { type: 'unread'; count: number }
  | { type: 'close' };
