import { Store, UsersRound } from 'lucide-react';
import { lazy } from 'react';
import { adminSection, type Screen } from '../../../ui/index.ts';

export const storeScreens: Screen[] = [
  {
    path: '/lojas',
    label: { pt: 'Lojas', en: 'Stores', es: 'Tiendas' },
    icon: Store,
    section: adminSection,
    order: 72,
    permission: 'dealership:manage',
    page: lazy(() => import('./StoresPage.tsx')),
  },
  {
    path: '/vendedores',
    label: { pt: 'Vendedores', en: 'Sellers', es: 'Vendedores' },
    icon: UsersRound,
    section: adminSection,
    order: 74,
    permission: 'dealership:manage',
    page: lazy(() => import('./SellersPage.tsx')),
  },
];
