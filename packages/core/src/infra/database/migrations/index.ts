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
import { pairingAndHistory } from './027-pairing-and-history.ts';
import { aiModels } from './028-ai-models.ts';
import { numberForms } from './029-number-forms.ts';
import { messageKinds } from './030-message-kinds.ts';
import { numberTests } from './031-number-tests.ts';
import { outreach } from './032-outreach.ts';
import { alerts } from './033-alerts.ts';
import { leastPrivilege } from './034-least-privilege.ts';
import { inboxSafeguards } from './035-inbox-safeguards.ts';
import { lastingFigures } from './036-lasting-figures.ts';
import { storage } from './037-storage.ts';
import { quotesAndRefunds } from './038-quotes-and-refunds.ts';
import { savedNames } from './039-saved-names.ts';
import { eventsAndJobs } from './040-events-and-jobs.ts';
import { identitiesAndChannels } from './041-identities-and-channels.ts';
import { workUnderWay } from './042-work-under-way.ts';
import { rolesAndStores } from './043-roles-and-stores.ts';
import { joiningAndBranding } from './044-joining-and-branding.ts';
import { teamwork } from './045-teamwork.ts';
import { targets } from './046-targets.ts';
import { customerRecord } from './047-customer-record.ts';
import { sales } from './048-sales.ts';
import { flows } from './049-flows.ts';
import { rules } from './050-rules.ts';
import moreChannels from './051-more-channels.ts';
import email from './052-email.ts';
import knowledge from './053-knowledge.ts';
import groundedAnswers from './054-grounded-answers.ts';
import apiKeys from './055-api-keys.ts';
import panels from './056-panels.ts';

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
  '027-pairing-and-history': pairingAndHistory,
  '028-ai-models': aiModels,
  '029-number-forms': numberForms,
  '030-message-kinds': messageKinds,
  '031-number-tests': numberTests,
  '032-outreach': outreach,
  '033-alerts': alerts,
  '034-least-privilege': leastPrivilege,
  '035-inbox-safeguards': inboxSafeguards,
  '036-lasting-figures': lastingFigures,
  '037-storage': storage,
  '038-quotes-and-refunds': quotesAndRefunds,
  '039-saved-names': savedNames,
  '040-events-and-jobs': eventsAndJobs,
  '041-identities-and-channels': identitiesAndChannels,
  '042-work-under-way': workUnderWay,
  '043-roles-and-stores': rolesAndStores,
  '044-joining-and-branding': joiningAndBranding,
  '045-teamwork': teamwork,
  '046-targets': targets,
  '047-customer-record': customerRecord,
  '048-sales': sales,
  '049-flows': flows,
  '050-rules': rules,
  '051-more-channels': moreChannels,
  '052-email': email,
  '053-knowledge': knowledge,
  '054-grounded-answers': groundedAnswers,
  '055-api-keys': apiKeys,
  '056-panels': panels,
};
