import type { FakeCharge } from '../src/payments/fakeCharge.ts';
import { attempt, get, post } from './api.ts';
import { button, h, keyedList } from './dom.ts';
import { t } from './texts.ts';

function chargeRow({ description, value, code, paid }: FakeCharge) {
  return h(
    'li',
    { className: 'row', ariaLabel: description },
    h('strong', { className: 'grow' }, description),
    h('span', {}, `R$ ${value.replace('.', ',')}`),
    paid
      ? h('span', { className: 'quiet' }, t('paid'))
      : button(t('pay'), () => attempt(() => post('/pix/pay', { code }))),
  );
}

/** The bank app of a company that pays its invoice. */
export function createPixScreen() {
  const list = h('ul');
  const showList = keyedList(list, chargeRow);
  const none = h('p', { className: 'quiet' }, t('noCharges'));
  return {
    element: h(
      'section',
      { className: 'devices' },
      h('div', { className: 'card' }, h('h2', {}, t('charges')), none, list),
    ),
    async show() {
      const charges = await get<FakeCharge[]>('/pix');
      none.hidden = charges.length > 0;
      showList(charges.toReversed());
    },
  };
}
