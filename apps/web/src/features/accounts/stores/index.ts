import { Store, UsersRound } from 'lucide-react';
import { lazy } from 'react';
import { sections, settingsGroups, type Screen } from '../../../ui/index.ts';

export const storeScreens: Screen[] = [
  {
    path: '/lojas',
    label: { pt: 'Lojas', en: 'Stores', es: 'Tiendas' },
    icon: Store,
    section: sections.settings,
    group: settingsGroups.company,
    order: 30,
    permission: 'stores.manage',
    page: lazy(() => import('./StoresPage.tsx')),
  },
  {
    path: '/vendedores',
    label: { pt: 'Vendedores', en: 'Sellers', es: 'Vendedores' },
    icon: UsersRound,
    section: sections.settings,
    group: settingsGroups.company,
    order: 40,
    permission: 'stores.manage',
    page: lazy(() => import('./SellersPage.tsx')),
  },
];

export { managesStore, useAllStores, useOwnStores, worksInStore } from './ownStores.ts';
export { StoreField } from './StoreField.tsx';
