import { sellers, stores } from '@balcao/contracts';
import { query, sql } from '../../infra/database/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';
import { defineResource, refuseIfUsed, type Use } from '../crud/index.ts';
import { keepFormerPlace } from './places.ts';
import { saveListed } from './saveListed.ts';
import { Seller, Store } from './Store.ts';
import { catalogueViews, onlyActive } from './visibility.ts';

/** What else keeps a store, or a seller, from being deleted. */
export const storeUses = extensionPoint<Store, Use>();
export const sellerUses = extensionPoint<Seller, Use>();

const SELLERS = { pt: 'vendedores ({names})', en: 'sellers ({names})', es: 'vendedores ({names})' };

const QUEUES = { pt: 'filas ({names})', en: 'queues ({names})', es: 'colas ({names})' };
const CONNECTIONS = { pt: 'conexões ({names})', en: 'connections ({names})', es: 'conexiones ({names})' };
const USERS = { pt: 'usuários ({names})', en: 'users ({names})', es: 'usuarios ({names})' };

const listing = { order: sql`fold(name)`, listedFor: onlyActive(sql`is_active`, 'stores.manage') };

export const storeService = defineResource({
  contract: stores,
  model: Store,
  notFound: 'ERR_NO_STORE_FOUND',
  searchIn: ['name', 'crm_id', 'address', 'phone'],
  ...listing,
  views: (store) => catalogueViews(store.isActive, store, store, 'stores.manage'),
  save: (actor, store, changes) => saveListed(actor, store, changes),
  async remove(_actor, store) {
    await refuseIfUsed(
      { wording: SELLERS, rows: sql`SELECT name FROM sellers WHERE store_id = ${store.id}` },
      { wording: QUEUES, rows: sql`SELECT name FROM queues WHERE store_id = ${store.id}` },
      { wording: CONNECTIONS, rows: sql`SELECT name FROM connections WHERE store_id = ${store.id}` },
      { wording: USERS, rows: sql`SELECT name FROM users WHERE ${store.id} = ANY(store_ids)` },
      ...(await storeUses.run(store)),
    );
    await keepFormerPlace('stores', store);
    await query(
      sql`DELETE FROM invitations WHERE company_id = ${store.companyId} AND ${store.id} = ANY(store_ids)`,
    );
    await store.destroy();
  },
});

export const sellerService = defineResource({
  contract: sellers,
  model: Seller,
  notFound: 'ERR_NO_SELLER_FOUND',
  include: [Store],
  searchIn: ['name', 'crm_id', 'email', 'phone'],
  ...listing,
  views: (seller) => catalogueViews(seller.isActive, seller, seller, 'stores.manage'),
  async save(actor, seller, changes) {
    if (changes.storeId) await storeService.find(actor, changes.storeId);
    await saveListed(actor, seller, changes);
  },
  async remove(_actor, seller) {
    await refuseIfUsed(...(await sellerUses.run(seller)));
    await seller.destroy();
  },
});
