import { can } from '@balcao/contracts';
import {
  BadgeDollarSign,
  ChartColumn,
  HandCoins,
  Link2,
  Package,
  QrCode,
  SquareKanban,
  Target,
  Workflow,
} from 'lucide-react';
import { sections, settingsGroups, type WebModule } from '../../ui/index.ts';
import { auditWordings } from '../accounts/audit/index.ts';
import { contactSections } from '../contacts/records/index.ts';
import { composerCommands } from '../inbox/messages/index.ts';
import { ticketActions } from '../inbox/tickets/index.ts';
import { ChargeDialog, ContactCharges, PaymentAccountPage, TicketChargeDialog } from './charges/index.ts';
import { ContactDeals, DealsPage } from './deals/index.ts';
import { ConversionsPage, TrackedLinksPage } from './origins/index.ts';
import { PipelinesPage } from './pipelines/index.ts';
import { ProductsPage } from './products/index.ts';
import { NeglectedDealsPage, SalesReportPage } from './report/index.ts';

const section = { label: { pt: 'Vendas', en: 'Sales', es: 'Ventas' }, icon: BadgeDollarSign, order: 30 };
const selling = { section, permission: 'deals.manage' } as const;
const managing = { section, permission: 'sales.manage' } as const;

export const salesModule: WebModule = {
  screens: [
    {
      path: '/deals',
      label: { pt: 'Negócios', en: 'Deals', es: 'Negocios' },
      icon: SquareKanban,
      order: 10,
      ...selling,
      page: DealsPage,
    },
    {
      path: '/money-on-the-table',
      label: { pt: 'Dinheiro na mesa', en: 'Money on the table', es: 'Dinero sobre la mesa' },
      icon: HandCoins,
      order: 20,
      ...selling,
      page: NeglectedDealsPage,
    },
    {
      path: '/products',
      label: { pt: 'Produtos', en: 'Products', es: 'Productos' },
      icon: Package,
      order: 30,
      ...selling,
      page: ProductsPage,
    },
    {
      path: '/tracked-links',
      label: { pt: 'Links', en: 'Links', es: 'Enlaces' },
      icon: Link2,
      order: 40,
      ...managing,
      page: TrackedLinksPage,
    },
    {
      path: '/pipelines',
      label: { pt: 'Funis', en: 'Pipelines', es: 'Embudos' },
      icon: Workflow,
      order: 50,
      ...managing,
      page: PipelinesPage,
    },
    {
      path: '/sales-report',
      label: { pt: 'Relatório de vendas', en: 'Sales report', es: 'Informe de ventas' },
      icon: ChartColumn,
      order: 30,
      ...selling,
      section: sections.reports,
      page: SalesReportPage,
    },
    {
      path: '/payment-account',
      label: { pt: 'Receber por Pix', en: 'Getting paid by Pix', es: 'Cobrar por Pix' },
      icon: QrCode,
      section: sections.settings,
      group: settingsGroups.company,
      order: 45,
      permission: 'security.manage',
      page: PaymentAccountPage,
    },
    {
      path: '/conversions',
      label: { pt: 'Conversões da Meta', en: 'Meta conversions', es: 'Conversiones de Meta' },
      icon: Target,
      section: sections.settings,
      group: settingsGroups.automation,
      order: 90,
      permission: 'settings.manage',
      page: ConversionsPage,
    },
  ],
  extensions: [
    auditWordings.add(() => import('./auditWording.ts')),
    composerCommands.add({
      names: ['cobrar', 'charge'],
      hint: {
        pt: 'Enter mostra a cobrança antes de enviar.',
        en: 'Enter shows the charge before it is sent.',
        es: 'Enter muestra el cobro antes de enviarlo.',
      },
      dialog: ChargeDialog,
    }),
    contactSections.add(ContactDeals),
    contactSections.add(ContactCharges),
    ticketActions.add({
      id: 'charge',
      label: { pt: 'Cobrar por Pix', en: 'Charge by Pix', es: 'Cobrar por Pix' },
      icon: QrCode,
      isOffered: (user, { status, contact }) =>
        status === 'open' && !contact.isGroup && can(user, 'charges.send'),
      dialog: TicketChargeDialog,
    }),
  ],
};
