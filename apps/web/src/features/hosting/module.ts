import { BadgeCheck, Receipt } from 'lucide-react';
import { sections, settingsGroups, type WebModule } from '../../ui/index.ts';
import { settingsTabs } from '../accounts/settings/index.ts';
import { HostedInvoicesTab, InvoicesPage, SubscriptionPage } from './billing/index.ts';
import { CompaniesTab, HelpsTab, PlansTab } from './platform/index.ts';

export const hostingModule: WebModule = {
  screens: [
    {
      path: '/financeiro',
      label: { pt: 'Financeiro', en: 'Billing', es: 'Facturación' },
      icon: Receipt,
      section: sections.settings,
      group: settingsGroups.company,
      order: 50,
      keywords: { pt: 'fatura pagamento pix boleto', en: 'invoice payment pix', es: 'factura pago pix' },
      permission: 'billing.pay',
      page: InvoicesPage,
    },
    {
      path: '/subscription',
      label: { pt: 'Assinatura', en: 'Subscription', es: 'Suscripción' },
      icon: BadgeCheck,
      section: sections.settings,
      group: settingsGroups.company,
      order: 60,
      keywords: { pt: 'plano', en: 'plan', es: 'plan' },
      permission: 'billing.pay',
      page: SubscriptionPage,
    },
  ],
  extensions: [
    settingsTabs.add(
      {
        name: 'companies',
        label: { pt: 'Empresas', en: 'Companies', es: 'Empresas' },
        permission: 'platform.manage',
        content: CompaniesTab,
      },
      {
        name: 'plans',
        label: { pt: 'Planos', en: 'Plans', es: 'Planes' },
        permission: 'platform.manage',
        content: PlansTab,
      },
      {
        name: 'invoices',
        label: { pt: 'Faturas', en: 'Invoices', es: 'Facturas' },
        permission: 'platform.manage',
        content: HostedInvoicesTab,
      },
      {
        name: 'helps',
        label: { pt: 'Ajuda', en: 'Help', es: 'Ayuda' },
        permission: 'platform.manage',
        content: HelpsTab,
      },
    ),
  ],
};
