import { accounts } from '../accounts/module.ts';
import { ai } from '../ai/module.ts';
import { automation } from '../automation/module.ts';
import { channels } from '../channels/module.ts';
import { contacts } from '../contacts/module.ts';
import { sales } from '../sales/module.ts';
import { dealership } from '../dealership/module.ts';
import { developers } from '../developers/module.ts';
import { hosting } from '../hosting/module.ts';
import { inbox } from '../inbox/module.ts';
import { infra } from '../infra/module.ts';
import { knowledge } from '../knowledge/module.ts';
import { operations } from '../operations/module.ts';
import { outreach } from '../outreach/module.ts';
import { reports } from '../reports/module.ts';
import { email } from '../email/module.ts';
import { meta } from '../meta/module.ts';
import { siteChat } from '../siteChat/module.ts';
import { team } from '../team/module.ts';
import { telegram } from '../telegram/module.ts';
import { whatsapp } from '../whatsapp/module.ts';

/** Lowest first: each imports only from those before it. */
export const modules = [
  infra,
  accounts,
  channels,
  contacts,
  inbox,
  meta,
  whatsapp,
  email,
  telegram,
  hosting,
  automation,
  knowledge,
  ai,
  siteChat,
  outreach,
  developers,
  reports,
  sales,
  dealership,
  team,
  operations,
];
