import { can } from '@balcao/contracts';
import { BadgePercent, Calculator, CreditCard, Handshake, Landmark, Motorbike, Sparkles } from 'lucide-react';
import { onLiveEvent, reloadUser } from '../../client/index.ts';
import {
  addedShortcuts,
  sections,
  settingsGroups,
  type Registration,
  type WebModule,
} from '../../ui/index.ts';
import { auditWordings } from '../accounts/audit/index.ts';
import { settingsSwitches } from '../accounts/settings/index.ts';
import { contactSections } from '../contacts/records/index.ts';
import { ticketActions } from '../inbox/tickets/index.ts';
import { salesReportSections } from '../sales/report/index.ts';
import { dealershipPage, hasDealership } from './catalogue/index.ts';
import { ContactQuotes, QuoteDialog, QuoteFigures } from './quotes/index.ts';

const title = { pt: 'Concessionária', en: 'Dealership', es: 'Concesionario' };

const dealership = {
  section: { label: title, icon: Motorbike, order: 60 },
  permission: 'dealership.manage',
  isInMenu: hasDealership,
} as const;

/** The user comes with the company's settings, and the menu and quotes read them there. */
const reloadUserOnSettings: Registration = () =>
  onLiveEvent('settings', ({ setting }) => {
    if (['dealership', 'botLanguage'].includes(setting.key)) reloadUser().catch(() => undefined);
  });

export const dealershipModule: WebModule = {
  screens: [
    {
      path: '/motos-ativas',
      label: { pt: 'Motos', en: 'Motorcycles', es: 'Motos' },
      icon: Motorbike,
      order: 110,
      ...dealership,
      page: dealershipPage('MotorcyclesPage'),
      subpages: {
        '/new-moto': dealershipPage('MotorcycleFormPage'),
        '/edit-moto/:id': dealershipPage('MotorcycleFormPage'),
        '/vincular-consorcio/:id': dealershipPage('ConsortiumLinksPage'),
      },
    },
    {
      path: '/taxas-cartao',
      label: { pt: 'Taxas de cartão', en: 'Card fees', es: 'Tasas de tarjeta' },
      icon: CreditCard,
      order: 120,
      ...dealership,
      page: dealershipPage('CardBrandsPage'),
    },
    {
      path: '/consorcio',
      label: { pt: 'Consórcio', en: 'Consortiums', es: 'Consorcios' },
      icon: Handshake,
      order: 130,
      ...dealership,
      page: dealershipPage('ConsortiumsPage'),
      subpages: { '/add-consorcio': dealershipPage('ConsortiumsPage') },
    },
    {
      path: '/financiamento',
      label: { pt: 'Financiamento', en: 'Financing', es: 'Financiación' },
      icon: Landmark,
      order: 140,
      ...dealership,
      page: dealershipPage('FinancingsPage'),
      subpages: { '/vincular-motos-financiamento/:id': dealershipPage('FinancedMotorcyclesPage') },
    },
    {
      path: '/motorcycle-promotions',
      label: { pt: 'Promoções', en: 'Promotions', es: 'Promociones' },
      icon: BadgePercent,
      order: 150,
      ...dealership,
      page: dealershipPage('PromotionsPage'),
    },
    {
      path: '/configuracao-ia',
      label: { pt: 'Configuração de IA', en: 'AI configuration', es: 'Configuración de IA' },
      icon: Sparkles,
      order: 60,
      ...dealership,
      section: sections.settings,
      group: settingsGroups.ai,
      page: dealershipPage('AiConfigurationsPage'),
      subpages: {
        '/configuracao-ia/novo': dealershipPage('AiWizardPage'),
        '/configuracao-ia/editar/:id': dealershipPage('AiWizardPage'),
      },
    },
  ],
  extensions: [
    ticketActions.add({
      id: 'quote',
      label: { pt: 'Orçamento', en: 'Quote', es: 'Presupuesto' },
      icon: Calculator,
      isInHeader: true,
      isOffered: (user, { status }) => status === 'open' && hasDealership(user) && can(user, 'messages.send'),
      dialog: QuoteDialog,
    }),
    addedShortcuts.add({
      id: 'quote',
      keys: 'Q',
      meaning: { pt: 'Enviar um orçamento', en: 'Send a quote', es: 'Enviar un presupuesto' },
    }),
    auditWordings.add(() => import('./auditWording.ts')),
    contactSections.add(ContactQuotes),
    salesReportSections.add(QuoteFigures),
    settingsSwitches.add({
      name: 'dealership',
      label: title,
      hint: {
        pt: 'Mostra o catálogo de motos no menu e os orçamentos nas conversas.',
        en: 'Shows the motorcycle catalogue in the menu, and quotes in conversations.',
        es: 'Muestra el catálogo de motos en el menú y los presupuestos en las conversaciones.',
      },
    }),
    reloadUserOnSettings,
  ],
};
