import { sellers, stores } from '@balcao/contracts';
import { sql } from '../database/index.ts';
import { defineResource } from '../resources/index.ts';
import { quotesWith, refuseIfUsed } from './inUse.ts';
import { Seller, Store } from './Store.ts';
import { catalogueViews, onlyActive } from './visibility.ts';

const listing = { order: sql`fold(name)`, listedFor: onlyActive(sql`is_active`) };

export const storeService = defineResource({
  contract: stores,
  model: Store,
  notFound: 'ERR_NO_STORE_FOUND',
  searchIn: ['name', 'crm_id', 'address', 'phone'],
  ...listing,
  views: (store) => catalogueViews(store.isActive, store),
  save: async (_actor, store, changes) => void (await store.set(changes).save()),
  async remove(_actor, store) {
    await refuseIfUsed({
      sellers: sql`SELECT name FROM sellers WHERE store_id = ${store.id}`,
      quotes: quotesWith('store_id', store.id),
    });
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
  views: (seller) => catalogueViews(seller.isActive, seller),
  async save(actor, seller, changes) {
    if (changes.storeId) await storeService.find(actor, changes.storeId);
    await seller.set(changes).save();
  },
  async remove(_actor, seller) {
    await refuseIfUsed({ quotes: quotesWith('seller_id', seller.id) });
    await seller.destroy();
  },
});
