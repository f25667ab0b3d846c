import { platform } from './001-platform.ts';
import { directory } from './002-directory.ts';
import { channels } from './003-channels.ts';
import { conversations } from './004-conversations.ts';
import { media } from './005-media.ts';
import { inbox } from './006-inbox.ts';
import { contacts } from './007-contacts.ts';
import { hosting } from './008-hosting.ts';
import { platformAdministration } from './009-platform-administration.ts';
import { billing } from './010-billing.ts';
import { reports } from './011-reports.ts';
import { accounts } from './012-accounts.ts';
import { chats } from './013-chats.ts';
import { externalApi } from './014-external-api.ts';
import { listsAndSchedules } from './015-lists-and-schedules.ts';
import { campaigns } from './016-campaigns.ts';
import { bots } from './017-bots.ts';
import { prompts } from './018-prompts.ts';
import { integrations } from './019-integrations.ts';
import { assignment } from './020-assignment.ts';
import { dealership } from './021-dealership.ts';
import { quotes } from './022-quotes.ts';
import { cloudApi } from './023-cloud-api.ts';
import { movingIn } from './024-moving-in.ts';
import { speed } from './025-speed.ts';
import { operations } from './026-operations.ts';

/** In order. A released migration is never edited: add the next one. */
export const migrations: Record<string, string> = {
  '001-platform': platform,
  '002-directory': directory,
  '003-channels': channels,
  '004-conversations': conversations,
  '005-media': media,
  '006-inbox': inbox,
  '007-contacts': contacts,
  '008-hosting': hosting,
  '009-platform-administration': platformAdministration,
  '010-billing': billing,
  '011-reports': reports,
  '012-accounts': accounts,
  '013-chats': chats,
  '014-external-api': externalApi,
  '015-lists-and-schedules': listsAndSchedules,
  '016-campaigns': campaigns,
  '017-bots': bots,
  '018-prompts': prompts,
  '019-integrations': integrations,
  '020-assignment': assignment,
  '021-dealership': dealership,
  '022-quotes': quotes,
  '023-cloud-api': cloudApi,
  '024-moving-in': movingIn,
  '025-speed': speed,
  '026-operations': operations,
};
